// Who is there. In a lobby a person must be heard from every so often, or the clock counts them as away.
import type { Match } from "../../../api/matches";
import { AWAY_AFTER_MS } from "../../../engine/match";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { comeBack, seatOf } from "./play";
import { changeMatch, type Changing } from "./store";
import { matchFor } from "./views";

export interface Attendance {
  matchId: string;
  userId: string;
}

// A seat that is being written is passed over, so that this never waits for a lock while it holds another.
const PUT_OFF = `
  UPDATE match_seats SET "dueAt" = $3 WHERE ("matchId", seat) IN (
    SELECT "matchId", seat FROM match_seats JOIN matches ON id = "matchId"
    WHERE ("matchId", "userId") IN (SELECT * FROM unnest($1::uuid[], $2::text[])) AND status = 'waiting' AND NOT "isAway"
    FOR UPDATE OF match_seats SKIP LOCKED)`;

/** Puts off the time at which people in lobbies would be away. Nothing that anyone sees changes, so nobody is told. */
export async function keepPresent({ sql }: Pick<Plumbing, "sql">, heard: Attendance[]): Promise<void> {
  if (heard.length === 0) return;
  const [matches, players] = [heard.map(({ matchId }) => matchId), heard.map(({ userId }) => userId)];
  await sql.query(PUT_OFF, [matches, players, new Date(Date.now() + AWAY_AFTER_MS)]);
}

export async function attend(services: Changing, player: Player, id: string): Promise<Match> {
  await keepPresent(services, [{ matchId: id, userId: player.id }]);
  const match = await changeMatch(services, id, (match, now) => comeBack(match, seatOf(match, player.id), now));
  return matchFor(match, player.id);
}
