// What the table says as a game goes on, on screen and to screen readers.
import { type Card, rankOf } from "../engine/card";
import { COLUMNS } from "../engine/layout";
import { columnOf, isColumnMove, type Move } from "../engine/move";
import {
  cardsLeft,
  exposedCard,
  playableColumns,
  type Position,
  scoreOf,
  statusOf,
  stockLeft,
} from "../engine/position";
import { aboutCard, aboutRank, cardName, rankName, ruleName } from "./cards";
import { sentences, withCommas } from "./formats";
import { t } from "./table";

export const wasteIs = ({ waste }: Position): string => t("announce.wasteIs", aboutCard(waste));

export function announceOpening(position: Position, isResumed: boolean): string {
  if (statusOf(position) === "won") return t("announce.alreadyWon");
  const rules = ruleName(position.rules);
  return sentences(t(isResumed ? "announce.resumed" : "announce.dealt", { rules }), wasteIs(position));
}

export const announceCatchingUp = (position: Position): string =>
  sentences(t("announce.caughtUp"), statusOf(position) === "won" ? t("announce.wonElsewhere") : wasteIs(position));

function change(position: Position, move: Move): string {
  const waste = aboutCard(position.waste);
  if (move === "d") return t("announce.drew", { ...waste, stock: stockLeft(position) });
  if (!isColumnMove(move))
    return sentences(t(move === "r" ? "announce.restarted" : "announce.undone"), wasteIs(position));
  const uncovered = exposedCard(position, columnOf(move));
  return sentences(
    t("announce.played", waste),
    uncovered === null
      ? t("announce.emptied", { column: move })
      : t("announce.uncovered", { column: move, ...aboutCard(uncovered) }),
  );
}

/** What a move did, given the position after it. */
export function announceMove(position: Position, move: Move): string {
  const done = change(position, move);
  const status = statusOf(position);
  if (status === "won") return sentences(done, t("announce.won", { score: scoreOf(position) }));
  if (status === "lost") return sentences(done, t("announce.lost", { cards: cardsLeft(position) }));
  return sentences(done, playableColumns(position).length === 0 && t("announce.nothingFits"));
}

export function readExposed(position: Position): string {
  const cards = COLUMNS.map((column) => exposedCard(position, column));
  const ranks = withCommas(cards.map((card) => (card === null ? t("announce.noCard") : rankName(rankOf(card)))));
  return t("announce.exposed", { ranks });
}

export const readWaste = (position: Position): string =>
  t("announce.waste", { card: cardName(position.waste), stock: stockLeft(position), cards: cardsLeft(position) });

/** `cards` runs from buried to exposed. */
export const readColumn = (column: number, cards: readonly Card[]): string =>
  t("board.wholeColumn", {
    column: column + 1,
    cards: cards.map(cardName).reverse().join(t("board.betweenCards")) || t("board.noCards"),
  });

export function columnLabel(column: number, exposed: Card | undefined, isPlayable: boolean): string {
  if (exposed === undefined) return t("board.emptyColumn", { column: column + 1 });
  return t(isPlayable ? "board.playableColumn" : "board.column", { column: column + 1, card: cardName(exposed) });
}

/** Names the card that the tip points at. */
export function firstTip(position: Position): string {
  const [column] = playableColumns(position);
  if (column === undefined) return "";
  const { rank: otherRank, rankName: otherName } = aboutRank(rankOf(position.waste));
  return t("tips.fit", { ...aboutRank(rankOf(exposedCard(position, column)!)), otherRank, otherName });
}
