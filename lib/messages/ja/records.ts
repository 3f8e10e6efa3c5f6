import type * as en from "../en";
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import { cardCount } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

const DAY_MS = 24 * 60 * 60 * 1000;

const inTenths = (value: number): number => Math.round(value * 10) / 10;

export const gamesText: typeof en.gamesText = {
  show: "表示",
  shelves: { all: "すべて", unfinished: "途中", finished: "終了" },
  empty: {
    all: "遊んだゲームはここに残り、再開したり振り返ったりできます。",
    unfinished: "途中のゲームはありません。",
    finished: "終了したゲームはありません。",
  },
  play: "テーブルへ",
  localOnly: "サイトに接続できないため、この端末のゲームだけを表示しています。",
  day(date, today) {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const name = ["今日", "昨日"][(Date.parse(today) - Date.parse(date)) / DAY_MS];
    return name ?? formatDate(date, { weekday: "short", day: "numeric", month: "long", year });
  },
  noScore: "…",
  result({ status, score, cardsLeft }) {
    if (status === "playing") return `残り${cardCount(cardsLeft)}`;
    if (status === "won") return score === 0 ? "最後の1枚でクリア" : `山札${cardCount(-score)}残しでクリア`;
    return parPhrase(score, PAR);
  },
  beginnerDeal: "入門の配置",
  assisted: "アシストあり",
  diverged: "2通りに分岐",
  firstEnding: (score) => `初回：${score > 0 ? "負け" : "クリア"}、スコア${formatScore(score)}`,
  roundAt: (hole) => `ラウンド中（ホール${hole}/${HOLES}）`,
  roundOver(scores) {
    if (scores.includes(null)) return "終了したラウンド";
    const total = scores.reduce<number>((sum, score) => sum + score!, 0);
    return `ラウンド合計${formatScore(total)}（${parPhrase(total, PAR * HOLES)}）`;
  },
  reviewHole: (hole, score) => `${hole}番ホール（スコア${formatScore(score)}）を振り返る`,
  unsent: "この端末のみ",
  review: "振り返り",
  resume: "再開",
  card: "結果",
  newer: "新しいゲームへ",
  older: "古いゲームへ",
};

export const formText: typeof en.formText = {
  title: "最近の調子",
  figure: (strokes) => formatScore(inTenths(strokes)),
  againstPar(form) {
    const gap = inTenths(inTenths(form) - PAR);
    return gap === 0 ? "イーブンパー" : `${formatScore(Math.abs(gap))}${gap < 0 ? "アンダー" : "オーバー"}`;
  },
  about: (games) =>
    `${games === 1 ? "終了した1ゲームの初回スコア" : plural(games, { other: "直近#ゲームの初回スコアの平均" })}です。低いほど好成績で、パーは${PAR}、0以下ならクリアです。`,
  change(strokes, games) {
    const size = Math.abs(inTenths(strokes));
    if (size < 1) return `その前の${games}ゲームとの差は1打未満です。`;
    const gap = plural(size, { other: "#打" });
    return `その前の${games}ゲームより${gap}${strokes < 0 ? "良く" : "悪く"}なっています。`;
  },
  chart: (games) => `直近${games}ゲームの調子（点は各ゲーム）`,
  par: "パー",
};

export const FOCUSES: typeof en.FOCUSES = {
  "play-more": {
    title: "何ゲームか最後まで遊ぶ",
    advice: (count, of) =>
      `アドバイスは${of}ゲーム終えると表示されます。この条件では現在${count}ゲームです。<table>テーブルへ</table>どうぞ。`,
  },
  "move-up": {
    title: "上のレベルに挑む",
    advice: (count, of) =>
      `直近${of}ゲーム中${count}ゲームを初回でクリアしました。上のレベルがあれば、<table>テーブル</table>の「新規」で選んでみましょう。最初のうちはスコアが増えます。`,
  },
  "close-out": {
    title: "あと一歩を詰める",
    advice: (count, of) =>
      `最近の負け${of}回のうち${count}回は、残り3枚以下でした。最後のカードが横に並ぶよう、長い列は早めに崩しましょう。<games>振り返り</games>で分かれ目を確認できます。`,
  },
  "plan-runs": {
    title: "タップの前に先を読む",
    advice: (count, of) =>
      `最近の負け${of}回のうち${count}回は、残り4枚以上でした。2枚出せるときは、頭の中で両方の連鎖をたどり、長いほうを選びましょう。<example>例題で試せます</example>。`,
  },
  unaided: {
    title: "自力でクリアする",
    advice: (count, of) =>
      `クリア${of}回のうち${count}回でアシストを使いました。ヒントを使わず、めくったカードも戻さずに最後まで遊び、<games>振り返って</games>みましょう。`,
  },
  finish: {
    title: "最後の1枚まで遊ぶ",
    advice: (count, of) =>
      `${of}ゲームのうち${count}ゲームが途中のままです。終盤の連鎖ひとつでパーを拾えることもよくあります。<games>続きを遊びましょう</games>。`,
  },
  "spare-stock": {
    title: "山札を残してクリアする",
    advice: (count, of) =>
      `直近${of}ゲーム中${count}ゲームをクリアしました。クリア時は残った山札1枚につき1打縮まるので、折り返す連鎖を探しましょう。<strategy>攻略のコツ</strategy>もご覧ください。`,
  },
};

export const statsText: typeof en.statsText = {
  level: "レベル",
  all: "すべて",
  workOn: "次の課題",
  record: "これまでの記録",
  wins: "ゲーム",
  played: "プレイ数",
  won: "クリア数",
  wonUnassisted: "アシストなしでクリア",
  wonFirstTry: "初回でクリア",
  winRate: "クリア率",
  scoring: "スコア",
  averageScore: "平均スコア",
  averageFirstScore: "初回の平均",
  strokesOverBest: "最善スコアとの差",
  bestRound: "ベストラウンド",
  fastestWin: "最速クリア",
  streaks: "連続記録",
  streak: ({ current, best }) => `${current}（最長${best}）`,
  winStreak: "ゲームのクリア",
  finishedStreak: "デイリー完走",
  dailyStreak: "デイリークリア",
  scores: "スコア別のゲーム数（緑はクリア）",
  about:
    "ゲームは最初の1手を進めた時点で、1回だけ数えます。スコアは終了またはギブアップしたゲームのもので、負けた後に手を戻しても、再び終了するまでは負けのままです。ゲームを途中のままにすると、連続クリアは途切れます。デイリーの連続記録は全ルール共通です。",
  offline: "成績を見るには、サイトへの接続が必要です。",
  empty: "ゲームを最後まで遊ぶと、調子と記録がここに表示されます。",
  noneOfKind: "このルールとレベルのゲームはありません。",
};
