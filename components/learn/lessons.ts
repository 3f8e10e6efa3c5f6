import type { TrialState } from "@/lib/client/table/trial";
import { dealLayout } from "@/lib/engine/deal-number";
import { type CardMove, type Move, movesOf } from "@/lib/engine/move";
import { applyMoves, startReplay, type Step } from "@/lib/engine/replay";
import type { NamesUnder } from "@/lib/messages/catalogue";

/** Two 8s fit the opening 9. One starts a run of six; the other ends at once, and loses the deal. */
export const WORKED_EXAMPLE = {
  number: 53574n,
  start: startReplay("strict", dealLayout(53574n)),
  longRun: "331211",
  deadEnd: "7",
};

/** At the dead end the example says to try the other 8, so a tap on that one takes the first back. */
export const startsExampleOver = ({ replay }: TrialState, move: Move): boolean =>
  replay.log === WORKED_EXAMPLE.deadEnd && move === WORKED_EXAMPLE.longRun[0];

interface Scene {
  /** Set on the scene that opens a chapter. */
  chapter?: NamesUnder<"walkthrough.chapters">;
  seconds: number;
  caption: NamesUnder<"walkthrough.captions">;
  /** Whether it speaks of a card that must first be drawn. That card turns up with the caption. */
  drawsFirst?: true;
  moves: string;
}

const SCENES: Scene[] = [
  { chapter: "goal", caption: "goal", seconds: 6, moves: "" },
  { caption: "fit", seconds: 7, moves: "41" },
  { caption: "draw", seconds: 5, moves: "d" },
  { chapter: "choices", caption: "choice", seconds: 7, moves: "4" },
  { caption: "beforeKing", seconds: 7, moves: "64" },
  { caption: "onlyKings", seconds: 5, moves: "1" },
  { caption: "queens", seconds: 5, drawsFirst: true, moves: "7" },
  { chapter: "runs", caption: "turn", seconds: 11, drawsFirst: true, moves: "6774361" },
  { caption: "level", seconds: 11, drawsFirst: true, moves: "352d72d" },
  { caption: "digging", seconds: 7, drawsFirst: true, moves: "4d2" },
  { chapter: "finish", caption: "longRun", seconds: 15, drawsFirst: true, moves: "25617533256" },
  { caption: "lastCards", seconds: 7, moves: "d315" },
  { caption: "cleared", seconds: 7, moves: "" },
];

const secondsOf = (scenes: Scene[]): number => scenes.reduce((sum, { seconds }) => sum + seconds, 0);
const scenes = SCENES.map((scene, index) => ({ ...scene, start: secondsOf(SCENES.slice(0, index)) }));

export const WALKTHROUGH = { start: startReplay("strict", dealLayout(1066n)), scenes, seconds: secondsOf(SCENES) };

interface Frame {
  step: Step;
  caption: Scene["caption"];
  chapter: Scene["chapter"];
  /** The rest of the run that the caption speaks of, or else the draw about to be made. */
  next: CardMove[];
}

/** What the walkthrough shows at a time. A scene's moves are spread evenly over it. */
export function walkthroughAt(time: number): Frame {
  const begun = scenes.filter(({ start }) => start <= time);
  const { start, seconds, moves, caption } = begun[begun.length - 1];
  const made = Math.floor(((time - start) / seconds) * (moves.length + 1));
  const log = begun
    .map(
      (scene, index) =>
        (scene.drawsFirst ? "d" : "") + (index === begun.length - 1 ? moves.slice(0, made) : scene.moves),
    )
    .join("");
  return {
    step: applyMoves(WALKTHROUGH.start, log).step,
    caption,
    chapter: begun.findLast(({ chapter }) => chapter)?.chapter,
    next: movesOf(/^(d|\d*)/.exec(moves.slice(made))![0]),
  };
}
