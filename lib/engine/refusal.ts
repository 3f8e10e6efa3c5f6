import { ACE, KING, RANK_COUNT, rankName, rankOf } from "./card";
import { columnOf, isColumnMove, type Move } from "./move";
import { cardsLeft, exposedCard, type Position } from "./position";
import { fits, RULE_NAMES, type Rules } from "./rules";

/** "an Ace", "a 7", "an 8". */
export const aRank = (rank: number): string => `${/^[A8]/.test(rankName(rank)) ? "an" : "a"} ${rankName(rank)}`;

export function ranksThatFit(rules: Rules, wasteRank: number): number[] {
  const neighbours = [(wasteRank + KING) % RANK_COUNT, (wasteRank + 1) % RANK_COUNT];
  return neighbours.filter((rank) => fits(rules, wasteRank, rank));
}

/** A sentence saying why an illegal move is illegal. */
export function explainRefusal(position: Position, move: Move): string {
  if (cardsLeft(position) === 0) return "The game is already won.";
  if (move === "u") return "There is nothing to take back.";
  if (move === "d") return "The stock is empty.";
  if (!isColumnMove(move)) return "There is no such move.";
  if (exposedCard(position, columnOf(move)) === null) return `Column ${move} is empty.`;

  const wasteRank = rankOf(position.waste);
  const where = wasteRank === KING || wasteRank === ACE ? ` under ${RULE_NAMES[position.rules]} rules` : "";
  const ranks = ranksThatFit(position.rules, wasteRank);
  const subject = ranks.length === 0 ? "Nothing" : `Only ${ranks.map(aRank).join(" or ")}`;
  return `${subject} goes on ${aRank(wasteRank)}${where}.`;
}
