import { dealLayout } from "@/lib/engine/deal-number";
import type { CardMove } from "@/lib/engine/move";
import { applyMoves, startReplay, type Step } from "@/lib/engine/replay";

/** Two 8s fit the opening 9. One starts a run of six; the other ends at once, and loses the deal. */
export const WORKED_EXAMPLE = {
  number: 53574n,
  start: startReplay("strict", dealLayout(53574n)),
  longRun: "331211",
  deadEnd: "7",
};

interface Scene {
  /** Set on the scene that opens a chapter. */
  chapter?: string;
  seconds: number;
  caption: string;
  moves: string;
}

const SCENES: Scene[] = [
  {
    chapter: "The goal",
    seconds: 6,
    moves: "",
    caption: "Seven columns of five cards. Move them all to the waste, and you win.",
  },
  {
    seconds: 7,
    moves: "41",
    caption:
      "A card fits when it is one rank above or below the waste card, in any suit. On the 6 goes a 7, and on that a 6.",
  },
  { seconds: 5, moves: "d", caption: "Now nothing fits, so draw. The stock has 16 cards, and one pass." },
  {
    chapter: "Choices",
    seconds: 7,
    moves: "4",
    caption: "The Jack takes a 10 or a Queen. The 10 leads nowhere, while the Queen uncovers another Queen.",
  },
  {
    seconds: 7,
    moves: "64",
    caption: "Pause before a King: under Strict rules nothing goes on one. Go down to the Jack and back up first.",
  },
  { seconds: 5, moves: "1", caption: "Only Kings are left to play, so one of them ends the run for free." },
  { seconds: 5, moves: "d7", caption: "Kings need Queens, and there are only four. Use each Queen you draw." },
  {
    chapter: "Runs",
    seconds: 11,
    moves: "d6774361",
    caption:
      "A run can turn around. From the 4, go up to the 6, then all the way down to the Ace: seven cards for one draw.",
  },
  {
    seconds: 11,
    moves: "d352d72d",
    caption: "Check all seven cards after every move, and keep the columns level so that you always have a choice.",
  },
  {
    seconds: 7,
    moves: "d4d2",
    caption: "Some draws give one card, or none. They still dig out the cards that a later run needs.",
  },
  {
    chapter: "The finish",
    seconds: 15,
    moves: "d25617533256",
    caption: "Here it is: from the 9 down to the Ace, with a turn on the way. Eleven cards in a row.",
  },
  { seconds: 7, moves: "d315", caption: "One more draw, and the last three cards go." },
  {
    seconds: 7,
    moves: "",
    caption: "Cleared, with 6 cards still in the stock: a score of −6, the best this deal allows. Your turn!",
  },
];

const secondsOf = (scenes: Scene[]): number => scenes.reduce((sum, { seconds }) => sum + seconds, 0);
const scenes = SCENES.map((scene, index) => ({ ...scene, start: secondsOf(SCENES.slice(0, index)) }));

export const WALKTHROUGH = { start: startReplay("strict", dealLayout(1066n)), scenes, seconds: secondsOf(SCENES) };

interface Frame {
  step: Step;
  caption: string;
  chapter: string | undefined;
  /** The move about to be made. */
  next: CardMove[];
}

/** What the walkthrough shows at a time. A scene's moves are spread evenly over it. */
export function walkthroughAt(time: number): Frame {
  const begun = scenes.filter(({ start }) => start <= time);
  const { start, seconds, moves, caption } = begun[begun.length - 1];
  const made = Math.floor(((time - start) / seconds) * (moves.length + 1));
  const log = [...begun.slice(0, -1).map((scene) => scene.moves), moves.slice(0, made)].join("");
  return {
    step: applyMoves(WALKTHROUGH.start, log).step,
    caption,
    chapter: begun.findLast(({ chapter }) => chapter)?.chapter,
    next: [...moves.slice(made, made + 1)] as CardMove[],
  };
}
