import type * as en from "../en";
import { PAR } from "../../engine/position";
import { cardCount, LEVEL_NAMES } from "./cards";
import { formatScore } from "./format";
import { parPhrase } from "./kinds";

const CLOSE = 3;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return `パーは${PAR}です。`;
  if (score === best)
    return `パーは${PAR}で、${best > 0 ? "この配置はクリアできません" : "これより良いスコアは出せません"}。`;
  return `パーは${PAR}、最善スコアは${formatScore(best)}です。`;
}

export const endingText: typeof en.endingText = {
  label: "結果",
  conceded: "ギブアップ",
  headline(score, best) {
    if (score <= 0) return score === best ? "パーフェクト！" : "クリア！";
    if (score === best) return "最善スコア";
    return parPhrase(score, PAR);
  },
  score: "スコア",
  summary(score, best, first) {
    const wasClose = score > 0 && score <= CLOSE && best !== undefined && best <= 0;
    return [
      wasClose && `惜しい！クリアまであと${cardCount(score)}でした。`,
      verdict(score, best),
      first !== null && first !== score && `初回のスコアは${formatScore(first)}でした。`,
    ]
      .filter(Boolean)
      .join("");
  },
  fold: "カードを見る",
  unfold: "結果を見る",
  nextHole: "次のホール",
  nextDeal: "次の配置",
  review: "振り返り",
  tryAgain: "もう一度",
};

export const suggestionText: typeof en.suggestionText = {
  reasons: { up: "好調ですね。", down: "苦戦が続いています。" },
  offer: (level) => `${LEVEL_NAMES[level]}を試す`,
  mark: "おすすめ",
};

export const newGameText: typeof en.newGameText = {
  title: "新規ゲーム",
  level: "レベル",
  any: "おまかせ",
  levels: {
    beginner: "出せるカードを出すだけで、たいていクリアできます。",
    easy: "最長の連鎖を探せば、たいていクリアできます。",
    medium: "最長の連鎖だけでは、まず足りません。先を読みましょう。",
    hard: "クリアには、最長の連鎖にとらわれない読みが必要です。",
    any: "初級・中級・上級からランダムに選びます。",
  },
  thisDeal: (number) => `現在の配置番号は<deal>${number}</deal>です。`,
  number: "または配置番号を指定",
  deal: "配る",
  kept: "今のゲームは<games>マイゲーム</games>に残ります。",
};

export const linesText: typeof en.linesText = {
  title: "どのゲームを続けますか？",
  about: "同じ局面から、複数の場所で別々に進めています。どれも保存されているので、後から選び直せます。",
  stay: "このまま続ける",
  switchTo: "別の場所の続きに切り替える",
  standing({ status, score, cardsLeft, stockLeft }) {
    if (status === "won") return `スコア${formatScore(score)}でクリア`;
    return `場札は残り${cardCount(cardsLeft)}、${status === "lost" ? "手詰まり" : `山札は${cardCount(stockLeft)}`}`;
  },
};

export const rankingText: typeof en.rankingText = {
  title: "ランキングをあきらめますか？",
  about:
    "ヒントを使うか、めくったカードを戻すと、このデイリーのメダルとランキングの順位は得られません。最後まで遊べば、連続記録には数えられます。",
  cancel: "自力で続ける",
  confirm: "あきらめる",
};

export const keyText: typeof en.keyText = {
  title: "キーボード",
  keys: [
    ["1～7", "その列のカードを出す"],
    ["D / スペース", "山札をめくる"],
    ["U / Ctrl + Z", "戻す"],
    ["Y / Ctrl + Shift + Z", "進む"],
    ["H", "ヒント"],
    ["B", "巻き戻す（ヒントで提案されたとき）"],
    ["C", "キャディに聞く"],
    ["R", "最初から"],
    ["N", "新規ゲーム"],
    ["Shift + 1～7", "列全体を読み上げる"],
    ["E", "手前のカードをすべて読み上げる"],
    ["W", "台札と残り枚数を読み上げる"],
    ["Tab、Enter", "カードやボタンの間を移動して、押す"],
    ["?", "このキー一覧を表示する"],
  ],
};
