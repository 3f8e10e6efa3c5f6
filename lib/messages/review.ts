// The review of a game.
import type { CardMove } from "../engine/move";
import type { Position } from "../engine/position";
import type { Rules } from "../engine/rules";
import { movePhrase, RULE_NAMES } from "./cards";
import { formatChance, plural } from "./format";

type Judgement = "sound" | "mistake" | "unlucky";

/** A move, with the chance of winning after it once the caddie has judged it. */
export interface JudgedMove {
  position: Position;
  move: CardMove;
  chance?: number;
}

const phrase = ({ position, move, chance }: JudgedMove): string =>
  `${movePhrase(position, move)}${chance === undefined ? "" : ` (${formatChance(chance)} to win)`}`;

export const reviewText = {
  fetching: "Fetching the game…",
  unreachable: "This game is not on this device, and the site cannot be reached.",
  notFound: "You have no game at this address. If you played it signed in, sign in here too.",
  myGames: "My games",
  attemptOpen: "Review is closed while your ranked attempt at this daily is open.",
  finishDaily: "Finish the daily",
  notEnded: "A game can be reviewed once it has ended.",
  resume: "Resume this game",
  lead: (title: string, rules: Rules): string =>
    `${title}, ${RULE_NAMES[rules]} rules. Nothing you try here changes your result.`,
  onBoard: "On the board",
  views: { game: "Your game", best: "The best route" },
  openAtTable: "Open at the table",
  backToRound: "Back to the round",
};

export const findingText = {
  label: "Findings",
  score: "Your score",
  best: "Best possible",
  looking: "Looking at your game…",
  /** `fatal` is the move after which no win was left. */
  headline(score: number, best: number, fatal: (JudgedMove & { index: number; judgement: Judgement }) | null): string {
    if (score <= best && score <= 0) return "A win, and no route scores lower.";
    if (score <= 0)
      return `A win. The best route saves ${plural(score - best, { one: "# more draw", other: "# more draws" })}.`;
    if (!fatal) return best > 0 ? "This deal could never be won." : "The game could still be won where you left it.";
    const blame = {
      mistake: " That was a mistake.",
      unlucky: " That was unlucky: the move was sound, but the stock lay badly.",
      sound: "",
    }[fatal.judgement];
    return `It could no longer be won after move ${fatal.index + 1}, when you chose to ${phrase(fatal)}.${blame}`;
  },
  chart: "Your chance of winning, move by move, from what you could see",
  tally: (mistakes: number, moves: number): string =>
    `${plural(mistakes, { one: "# mistake", other: "# mistakes" })} in ${plural(moves, { one: "# move", other: "# moves" })}.`,
  progress: (judged: number, moves: number): string =>
    plural(moves, { one: `Judged ${judged} of # move…`, other: `Judged ${judged} of # moves…` }),
  notable: (index: number, judgement: "mistake" | "unlucky"): string =>
    `Move ${index + 1}: ${{ mistake: "mistake", unlucky: "unlucky" }[judgement]}`,
};

export const momentText = {
  title(index: number, judgement: Judgement, isTurningPoint: boolean): string {
    if (isTurningPoint) return `Turning point: move ${index + 1}`;
    return judgement === "sound" ? `Move ${index + 1}` : findingText.notable(index, judgement);
  },
  end: "The end",
  ended: "The game ended here.",
  answer: (best: JudgedMove, played: JudgedMove): string =>
    `You chose to ${phrase(played)}. It was better to ${phrase(best)}, as marked in gold.`,
  better: (tried: JudgedMove): string => `Yes! It is better to ${phrase(tried)}.`,
  notBetter: (tried: JudgedMove): string => `Not yet. There is something better than to ${phrase(tried)}.`,
  played(played: JudgedMove, judgement: Judgement): string {
    const verdict = {
      sound: "",
      mistake: " That was a mistake: play a better move on the board.",
      unlucky: " A sound move, undone by the order of the stock.",
    }[judgement];
    return `You chose to ${phrase(played)}.${verdict}`;
  },
  showAnswer: "Show the answer",
  hideAnswer: "Try it yourself",
};
