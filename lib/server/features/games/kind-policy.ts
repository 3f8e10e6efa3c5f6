import type { GameSave } from "../../../api/games";
import { type GameKind, type KindFields, type KindName, type KindNamed, kindOf } from "../../../engine/game-kind";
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
  /** Writes what follows from new moves. A game with this is always saved under its lock, in one transaction. */
  afterMoves?(tx: Transaction, game: GameRow): Promise<void>;
  /** Works out again, from the logs, what `afterMoves` wrote. */
  rebuild?(tx: Transaction, game: GameRow): Promise<void>;
}

export type GameKinds = { [Name in KindName]: (kind: KindNamed<Name>) => KindPolicy };

export const freePolicy = (): KindPolicy => ({});

function policyOf(kinds: GameKinds, fields: KindFields): KindPolicy {
  const kind = kindOf(fields);
  return (kinds[kind.kind] as (kind: GameKind) => KindPolicy)(kind);
}

/** The policy of what a save says its game is. */
export const claimedPolicy = (kinds: GameKinds, { daily = null, round = null, match }: GameSave): KindPolicy =>
  policyOf(kinds, { daily, match, round });

/** The policy of what a game's first save made it. */
export const storedPolicy = (kinds: GameKinds, row: GameRow): KindPolicy => policyOf(kinds, kindFieldsOf(row));
