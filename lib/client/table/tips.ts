// Coaching for a first game. It says only what the rules say, so it is not help.
import { KING, rankOf } from "../../engine/card";
import { COLUMN_CARDS } from "../../engine/layout";
import { type CardMove, columnMove } from "../../engine/move";
import { cardsLeft, playableColumns, type Position, statusOf } from "../../engine/position";
import { runLength, type Step } from "../../engine/replay";
import { Observable } from "../observable";
import type { SafeStorage } from "../storage";

const KEY = "tips";

/** When each tip applies. Where several do, the first is given. */
const APPLIES = {
  king: ({ position }) => position.rules === "strict" && rankOf(position.waste) === KING,
  draw: ({ position }) => playableColumns(position).length === 0,
  fit: ({ position }) => playableColumns(position).length > 0,
  run: (step) => runLength(step) > 1,
  score: ({ position }) => cardsLeft(position) < COLUMN_CARDS / 2,
} satisfies Record<string, (step: Step) => boolean>;

export type Tip = keyof typeof APPLIES;
const TIPS = Object.keys(APPLIES) as Tip[];

/** What a tip points at. Of the cards that fit it is simply the first, so it is no hint. */
export function tipMoves(tip: Tip, position: Position): CardMove[] {
  const [column] = playableColumns(position);
  if (column === undefined) return tip === "draw" || tip === "king" ? ["d"] : [];
  return tip === "fit" ? [columnMove(column)] : [];
}

/** These ask for no move in particular, so they stay long enough to be read by someone who is playing on. */
const MOVES_SHOWN: Partial<Record<Tip, number>> = { run: 3, score: 4 };

/** Gives each tip once in a browser. A tip counts as given when a move has been made under it. */
export class Tips {
  readonly current = new Observable<Tip | null>(null);
  private movesLeft = 0;
  /** Held here as well, for a browser that refuses storage. */
  private readonly given = new Set<Tip>();

  constructor(private readonly storage: SafeStorage) {}

  /** A game has come onto the table. Someone who has played before and has had no tip needs none. */
  open(step: Step, hasPlayedBefore: boolean): void {
    if (hasPlayedBefore && this.storage.read(KEY) === null) this.storage.write(KEY, TIPS);
    this.offer(step);
  }

  moved(step: Step): void {
    const tip = this.current.get();
    if (tip) this.note(tip);
    if (tip && --this.movesLeft > 0 && statusOf(step.position) === "playing") return;
    this.offer(step);
  }

  /** For a player who asks for them again. */
  startOver(step: Step): void {
    this.given.clear();
    this.storage.write(KEY, []);
    this.offer(step);
  }

  private note(tip: Tip): void {
    this.given.add(tip);
    this.storage.write(
      KEY,
      TIPS.filter((other) => this.isGiven(other)),
    );
  }

  private isGiven(tip: Tip): boolean {
    const stored = this.given.has(tip) || this.storage.read(KEY);
    if (Array.isArray(stored) && stored.includes(tip)) this.given.add(tip);
    return this.given.has(tip);
  }

  private offer(step: Step): void {
    const isPlaying = statusOf(step.position) === "playing";
    const tip = (isPlaying && TIPS.find((tip) => APPLIES[tip](step) && !this.isGiven(tip))) || null;
    this.movesLeft = (tip && MOVES_SHOWN[tip]) ?? 1;
    if (tip !== this.current.get()) this.current.set(tip);
  }
}
