import type * as en from "../en";
import { ACE, KING, RANK_CODES, rankOf, suitOf } from "../../engine/card";
import { MAX_DEAL_NUMBER } from "../../engine/deal-number";
import { columnOf } from "../../engine/move";
import { exposedCard } from "../../engine/position";
import { ranksThatFit } from "../../engine/rules";
import { formatScore, plural } from "./format";

// Terms: 場札 the columns' cards, 台札 waste, 山札 stock, 配置 deal, 連鎖 run, クリア win.
const RANKS = "エース 2 3 4 5 6 7 8 9 10 ジャック クイーン キング".split(" ");
const SUITS = ["クラブ", "ダイヤ", "ハート", "スペード"];

export const RULE_NAMES: typeof en.RULE_NAMES = { strict: "厳格", queens: "Kの上にQ", wrap: "ループ" };
export const DIFFICULTY_NAMES: typeof en.DIFFICULTY_NAMES = { easy: "初級", medium: "中級", hard: "上級" };
export const LEVEL_NAMES: typeof en.LEVEL_NAMES = { beginner: "入門", ...DIFFICULTY_NAMES };
export const DEAL_NUMBER_RANGE: typeof en.DEAL_NUMBER_RANGE = `1から${MAX_DEAL_NUMBER}までの整数`;
export const BAD_DEAL_NUMBER: typeof en.BAD_DEAL_NUMBER = `配置番号は${DEAL_NUMBER_RANGE}です。`;

export const rankName: typeof en.rankName = (rank) => RANKS[rank];
export const cardName: typeof en.cardName = (card) => `${SUITS[suitOf(card)]}の${RANKS[rankOf(card)]}`;
export const cardCount: typeof en.cardCount = (amount) => plural(amount, { other: "#枚" });

// Japanese has no articles.
export const aRank: typeof en.aRank = (rank) => RANKS[rank];

export const whatFits: typeof en.whatFits = (rules, wasteRank) =>
  ranksThatFit(rules, wasteRank).map(aRank).join("か") || "なし";

export const ruleSummary: typeof en.ruleSummary = (rules) =>
  [KING, ACE]
    .map(
      (rank) =>
        `${RANKS[rank]}の上には${ranksThatFit(rules, rank).length === 0 ? "何も出せません" : `${whatFits(rules, rank)}を出せます`}。`,
    )
    .join("");

// In the plain form, so that it can stand before a noun.
export const movePhrase: typeof en.movePhrase = (position, move) => {
  if (move === "d") return "山札をめくる";
  return `${move}列目の${cardName(exposedCard(position, columnOf(move))!)}を出す`;
};

export const explainRefusal: typeof en.explainRefusal = (refusal) => {
  switch (refusal.code) {
    case "already-won":
      return "すでにクリアしています。";
    case "nothing-to-undo":
      return "戻せる手はありません。";
    case "stock-empty":
      return "山札はもうありません。";
    case "no-such-move":
      return "そのような手はありません。";
    case "column-empty":
      return `${refusal.column + 1}列目にカードはありません。`;
    case "does-not-fit": {
      const { rules, wasteRank } = refusal;
      const where = wasteRank === KING || wasteRank === ACE ? `${RULE_NAMES[rules]}ルールでは、` : "";
      const subject = ranksThatFit(rules, wasteRank).length === 0 ? "何も" : `${whatFits(rules, wasteRank)}しか`;
      return `${where}${aRank(wasteRank)}の上には${subject}出せません。`;
    }
  }
};

export const boardText: typeof en.boardText = {
  column(column, exposed, isPlayable) {
    if (exposed === undefined) return `${column + 1}列目：カードなし`;
    return `${column + 1}列目：${cardName(exposed)}${isPlayable ? "、出せます" : ""}`;
  },
  wholeColumn: (column, cards) =>
    `${column + 1}列目：${cards.map(cardName).reverse().join("、次に") || "カードなし"}。`,
  waste: (card) => `台札：${cardName(card)}`,
  stock: ({ stockLeft }) => `山札：残り${cardCount(stockLeft)}`,
  fits: (ranks) => ranks.map((rank) => RANK_CODES[rank].replace("T", "10")).join("か") || "出せません",
  run: (length) => `${length}連鎖`,
};

export const playbackText: typeof en.playbackText = {
  bestRoute: "最善手順",
  move: (index, position, move) => `${index + 1}手目：${movePhrase(position, move)}。`,
  routeEnds: (score) => `この手順はスコア${formatScore(score)}で終わります。`,
  previous: "前の手",
  next: "次の手",
  play: "再生",
  pause: "一時停止",
  movesMade: "進んだ手数",
  progress: (index, length) => (index < length ? `${index + 1} / ${length}` : "終了"),
};
