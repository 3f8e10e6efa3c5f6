import type { MatchHole } from "./match";
import type { RoundHole } from "./round";

/** What a game is played for. Each kind has one policy on the server and one descriptor in the page. */
export type GameKind =
  | { kind: "free" }
  | { kind: "daily"; date: string }
  | { kind: "hole"; round: RoundHole }
  | { kind: "match"; match: MatchHole };

export type KindName = GameKind["kind"];
export type KindNamed<Name extends KindName> = Extract<GameKind, { kind: Name }>;

/** A kind as it is stored and sent. */
export interface KindFields {
  daily: string | null;
  round: RoundHole | null;
  match?: MatchHole | null;
}

export const FREE: GameKind = { kind: "free" };

export function kindOf({ daily, round, match }: KindFields): GameKind {
  if (daily !== null) return { kind: "daily", date: daily };
  if (round !== null) return { kind: "hole", round };
  return match ? { kind: "match", match } : FREE;
}
