import type { GameSave } from "../../../api/games";
import { type GameKind, type KindFields, type KindName, type KindNamed, kindsOf } from "../../../engine/game-kind";
import type { Layout } from "../../../engine/layout";
import type { Outcome } from "../../../engine/outcome";
import { formatCourse } from "../../../engine/round";
import type { Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import { type GameRow, kindFieldsOf } from "./game-row";

/** What sets one kind of game apart when it is saved. Whatever is left out does nothing. */
export interface KindPolicy {
  /** The columns that mark a new game as this kind. */
  columns?: Partial<GameRow>;
  /** Whether the game can be given up. */
  mayConcede?: boolean;
  /** Refuses a save that contradicts itself. */
  check?(id: string, save: GameSave): void;
  /** Refuses a deal that what is stored does not bear out. */
  admit?(tx: Transaction, deal: Pick<GameRow, "rules" | "layout">): Promise<void>;
  /** The columns of its own that follow from play. */
  score?(played: { rules: Rules; layout: Layout; outcome: Outcome; conceded: string | null }): Partial<GameRow>;
  /** Writes what follows from new moves. A game with this is always saved under its lock, in one transaction. */
  afterMoves?(tx: Transaction, game: GameRow): Promise<void>;
  /** Works out again, from the logs, what `afterMoves` wrote. */
  rebuild?(tx: Transaction, game: GameRow): Promise<void>;
}

export type GameKinds = { [Name in KindName]: (kind: KindNamed<Name>) => KindPolicy };

export const freePolicy = (): KindPolicy => ({});

const policyOf = (kinds: GameKinds, kind: GameKind): KindPolicy =>
  (kinds[kind.kind] as (kind: GameKind) => KindPolicy)(kind);

const policiesOf = (kinds: GameKinds, fields: KindFields): KindPolicy[] =>
  kindsOf(fields).map((kind) => policyOf(kinds, kind));

/** The policies of what a save says its game is. */
export const claimedPolicies = (kinds: GameKinds, { daily = null, round, match }: GameSave): KindPolicy[] =>
  policiesOf(kinds, { daily, match, round: round ? { ...round, course: formatCourse(round.course) } : null });

/** The policies of what a game's first save made it. */
export const storedPolicies = (kinds: GameKinds, row: GameRow): KindPolicy[] => policiesOf(kinds, kindFieldsOf(row));
