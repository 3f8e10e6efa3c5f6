import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { MAX_LINES_PER_GAME } from "../../engine/lines";
import { PAR } from "../../engine/position";
import { LEVEL_NAMES, rankName, RULE_NAMES, whatFits } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore } from "./format";

export const toolText: typeof en.toolText = {
  group: "ゲーム",
  undo: { label: "戻す", title: "1手戻す（U）" },
  redo: { label: "進む", title: "戻した手を進める（Y）" },
  hint: { label: "ヒント", title: "山札を知ったうえでのクリアへの一手（H）" },
  caddie: { label: "キャディ", title: "山札を見ずに選ぶ、最も確かな一手（C）" },
  restart: { label: "最初から", title: "この配置を最初からやり直す（R）" },
  newGame: { label: "新規", title: "ルールを選んで配る（N）" },
};

export const scoreboardText: typeof en.scoreboardText = {
  score: "スコア",
  moves: "手数",
  time: "時間",
  toPar: "パー差",
  level: (level) => (level === undefined ? "" : level ? LEVEL_NAMES[level] : "クリア不可"),
  bands: {
    gentle: "らくらくの日",
    friendly: "やさしい日",
    even: "ふつうの日",
    testing: "腕試しの日",
    tough: "手ごわい日",
    fierce: "最難関の日",
  },
  details: (rules, more) => [`${RULE_NAMES[rules]}ルール`, more].filter(Boolean).join(" · "),
};

export const captionText: typeof en.captionText = {
  whileLoading: "台札より数字が1つ上か下のカードを出して、場札をなくしましょう。マークは問いません。",
  howToMove: "台札より数字が1つ上か下のカードを出します。",
  mustDraw: "出せません。山札をめくりましょう。",
  unwinnable: (best) => `この配置はクリアできません。最善スコアは${formatScore(best)}です。`,
  ended: (best) => `パーは${PAR}${best === undefined ? "" : `、最善スコアは${formatScore(best)}`}です。`,
  goBack: "巻き戻す",
  howToGoBack: "「巻き戻す」を選ぶかBキーを押すと、その局面に戻れます。",
  signIn: "ログインして保存を続ける",
  goToLatest: "最新のゲームへ",
  playToday: "今日のデイリーへ",
  diverged: "別の場所でもプレイ",
};

export const TIP_TEXT: typeof en.TIP_TEXT = {
  fit: ({ rules, waste }) =>
    `列の手前の${whatFits(rules, rankOf(waste))}をタップ。${rankName(rankOf(waste))}の1つ上か下を出せます。`,
  draw: () => "出せないときは、山札をタップしてめくります。山札は1巡だけです。",
  run: () => "続けて出すと「連鎖」です。上へ下へ長くつなぐのがクリアの鍵です。",
  king: () => "厳格ルールではキングの上に何も出せません。山札をめくりましょう。",
  score: () => `スコアは残りの場札の数。ゴルフと同じく低いほど良く、パーは${PAR}です。`,
};

const REFUSALS: Record<string, string | undefined> = {
  not_found: "このIDは別のプレイヤーのものです。",
  deal_differs: "配置がサーバーの記録と異なります。",
  too_many_lines: `進め方の分岐が${MAX_LINES_PER_GAME}通りを超えています。`,
  too_large: "記録が長すぎます。",
  illegal_move: "ルールに反する手が含まれています。",
};

export const saveText: typeof en.saveText = {
  labels: { saved: "保存済み", saving: "保存中", "on-device": "この端末のみ", "not-saved": "未保存" },
  saved: "すべての手がサーバーに保存されています。",
  saving: "最新の手をサーバーに送信しています。",
  troubles: {
    unreachable: "サイトに接続できません。接続できしだい、ゲームを送信します。",
    "signed-out": "この端末はログアウトされました。保存を続けるには「アカウント」を開いてください。",
    "cookies-blocked": OWN_FAILURES["cookies-blocked"],
    "unknown-host": failureText.unknownHost,
    limited: "この接続からの送信が一時的に多すぎます。ゲームは後で送信されます。",
  },
  refused: (code) => `サーバーがこのゲームを受け付けません。${REFUSALS[code] ?? "データが破損しています。"}`,
  notStored: (obstacle) => `${obstacle}このブラウザにも保存されていないため、ページを開いたままにしてください。`,
};
