import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { COLUMNS } from "../../engine/layout";
import { type CardMove, columnOf, isColumnMove, MAX_MOVES_PER_LINE, type Move } from "../../engine/move";
import {
  cardsLeft,
  exposedCard,
  playableColumns,
  type Position,
  scoreOf,
  statusOf,
  stockLeft,
} from "../../engine/position";
import { cardCount, cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatChance, formatNumber, formatScore, plural } from "./format";

const wasteIs = ({ waste }: Position): string => `台札は${cardName(waste)}です。`;

function change(position: Position, move: Move): string {
  const waste = cardName(position.waste);
  if (move === "d") return `${waste}をめくりました。山札は残り${cardCount(stockLeft(position))}です。`;
  if (!isColumnMove(move)) return `${move === "r" ? "最初に戻しました" : "1手戻しました"}。${wasteIs(position)}`;
  const uncovered = exposedCard(position, columnOf(move));
  return `${waste}を出しました。${move}列目は${uncovered === null ? "空" : cardName(uncovered)}になりました。`;
}

export const announce: typeof en.announce = {
  opened(position, isResumed) {
    if (statusOf(position) === "won") return "このゲームはクリア済みです。";
    return `${isResumed ? "ゲームを再開しました" : "新しい配置です"}。${RULE_NAMES[position.rules]}ルールです。${wasteIs(position)}`;
  },
  caughtUp: (position) =>
    `別の場所で進めた手を反映しました。${statusOf(position) === "won" ? "クリアです。" : wasteIs(position)}`,
  moved(position, move) {
    const done = change(position, move);
    const status = statusOf(position);
    if (status === "won") return `${done}クリアです。スコアは${formatScore(scoreOf(position))}です。`;
    if (status === "lost") return `${done}手詰まりです。場札を${cardCount(cardsLeft(position))}残して終了しました。`;
    return playableColumns(position).length === 0 ? `${done}出せるカードがありません。` : done;
  },
  wentBack: (position) => `ここからならクリアできます。${wasteIs(position)}`,
  exposed(position) {
    const cards = COLUMNS.map((column) => exposedCard(position, column));
    return `1列目から7列目：${cards.map((card) => (card === null ? "なし" : rankName(rankOf(card)))).join("、")}。`;
  },
  waste: (position) =>
    `台札：${cardName(position.waste)}。山札は${cardCount(stockLeft(position))}、場札は${cardCount(cardsLeft(position))}です。`,
};

export const PLAIN_REMARKS: typeof en.PLAIN_REMARKS = {
  conceded: "このホールをギブアップしました。",
  "played-last": "最後に遊んだゲームです。",
  dealing: "配っています…",
  "at-start": "すでに最初の状態です。",
  "nothing-to-redo": "進められる手はありません。",
  "log-full": `1ゲームに記録できるのは${MAX_MOVES_PER_LINE}手までです。新しいゲームを始めてください。`,
  "already-on-card": "このホールはスコアカードに記入済みです。",
  "no-deal": "配置を取得できませんでした。接続を確認して、もう一度お試しください。",
};

const runPhrase = (position: Position, move: CardMove, run: number): string =>
  `${movePhrase(position, move)}${run > 1 ? `（${formatNumber(run)}連鎖）` : ""}`;

export const adviceText: typeof en.adviceText = {
  toWin: (position, move) => `クリアへの一手：${movePhrase(position, move)}。`,
  goBack: (undos) => plural(undos, { other: "もうクリアできません。最後のチャンスは#手戻った局面です。" }),
  unwinnable: (position, move, best) =>
    move === null
      ? "この配置は、どう進めてもクリアできません。"
      : `クリアできない配置です。スコア${formatScore(best)}への一手：${movePhrase(position, move)}。`,
  caddieToWin: (position, move, run, chance) =>
    `クリア狙い：${runPhrase(position, move, run)}。山札を見ない勝算は${formatChance(chance)}です。`,
  caddieForScore: (position, move, run, score) =>
    `スコア狙い：${runPhrase(position, move, run)}。見込みは約${formatScore(Math.round(score))}です。`,
  noMoveLeft: "アドバイスできる手はもうありません。",
};
