import type { Card } from "./card";
import type { Rules } from "./rules";

/** Why another run was better than the one played. Each is a fact about the position, and blames no move that both make. */
export type Reason =
  /** The better run clears the board. */
  | { code: "missed-win" }
  /** The played run ends on this King, which takes nothing. The better run leaves it, and is longer. */
  | { code: "king-on-waste"; card: Card }
  /** The runs part at two cards of one rank. The better run takes `card`, and goes on to the card under it. */
  | { code: "other-card"; card: Card; uncovers: Card }
  /** With `next`, the played run stopped early: the better one makes all of its moves, and goes on to that card. */
  | { code: "longer-run"; played: number; better: number; next?: Card }
  /**
   * The played run leaves `left` cards of this card's rank and fewer `takers` for them. The better run is less short.
   * Where it has more takers, `spent` is one that only the played run took.
   */
  | { code: "stranded"; card: Card; left: number; takers: number; spent?: Card }
  /** The better run clears this card, which goes on `rank` alone, and the played run leaves more of its kind. */
  | { code: "hard-card"; card: Card; rank: number }
  /** The better run is shorter and leaves this card exposed. An unseen card takes it, and it leads on to `next`. */
  | { code: "kept-link"; card: Card; next: Card }
  /** The longest run on drawing this rank, after each. Over all the unseen cards it is longer after the better run too. */
  | { code: "set-up"; rank: number; played: number; better: number }
  /** The played run takes this last card of a column, and leaves fewer columns open than the better run does. */
  | { code: "empty-column"; card: Card }
  /** As `stranded`, but there are just enough takers or one more. The better run has more to spare, or clears the rank. */
  | { code: "short-supply"; card: Card; left: number; takers: number }
  /** The better run takes this card from a tallest column, which the played run leaves taller than it. */
  | { code: "tall-column"; card: Card }
  /** No one cause was found. */
  | { code: "general" };

/** The specific reasons, which are also the themes of puzzles and the names of habits. */
export const THEMES = [
  "missed-win",
  "king-on-waste",
  "other-card",
  "longer-run",
  "stranded",
  "hard-card",
  "kept-link",
  "set-up",
  "empty-column",
  "short-supply",
  "tall-column",
] as const satisfies Reason["code"][];
export type Theme = (typeof THEMES)[number];

const RULED_OUT: Record<Rules, Theme[]> = {
  strict: [],
  queens: ["king-on-waste"],
  wrap: ["king-on-waste", "hard-card"],
};

export const themesUnder = (rules: Rules): Theme[] => THEMES.filter((theme) => !RULED_OUT[rules].includes(theme));
