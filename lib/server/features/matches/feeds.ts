import type { Match } from "../../../api/matches";
import type { Signals } from "../../plumbing/database/signals";
import type { Feed } from "../../plumbing/http/event-stream";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import type { MatchState } from "./play";
import { type Attendance, keepPresent } from "./presence";
import { readMatches } from "./store";
import { matchFor } from "./views";

/** Keeps those who are watching a match through this server up to date. */
export interface MatchFeeds {
  /** Tells of a change that has been written, here and on the other servers. */
  publish(match: MatchState): void;
  lastHeard(id: string): MatchState | undefined;
  /** How many streams of a match the player has open on this server. */
  streamsOf(id: string, player: Player): number;
  /** Follows a match that the player has a seat in, for as long as the seat and the session last. */
  follow(match: MatchState, player: Player, isAttending: boolean): Feed<Match>;
  close(): void;
}

interface Watcher {
  player: Player;
  /** Whether the stream itself shows that its player is in the lobby. */
  isAttending: boolean;
  show(match: Match): void;
  end(): void;
}

interface Audience {
  latest: MatchState;
  watchers: Set<Watcher>;
}

/** This makes good a lost signal, and is each stream's sign of life. */
const REVIEW_EVERY_MS = 10_000;

export function createMatchFeeds(plumbing: Pick<Plumbing, "sql" | "log">, signals: Signals): MatchFeeds {
  const audiences = new Map<string, Audience>();
  const everyWatcher = (): Watcher[] => [...audiences.values()].flatMap(({ watchers }) => [...watchers]);
  const stale = new Set<string>();
  let isReading = false;
  let isClosed = false;
  const warn = (error: unknown): void => plumbing.log.warn({ err: error }, "a watched match could not be read");

  function showTo({ player, show, end }: Watcher, match: MatchState): void {
    if (match.seats.some(({ userId }) => userId === player.id)) show(matchFor(match, player.id));
    else end();
  }

  function showAll(match: MatchState): void {
    const audience = audiences.get(match.id);
    if (!audience || match.revision < audience.latest.revision) return;
    audience.latest = match;
    for (const watcher of audience.watchers) showTo(watcher, match);
  }

  async function readStale(): Promise<void> {
    const ids = [...stale];
    stale.clear();
    const found = new Map((await readMatches(plumbing, ids)).map((match) => [match.id, match]));
    for (const id of ids) {
      if (found.has(id)) showAll(found.get(id)!);
      else audiences.get(id)?.watchers.forEach(({ end }) => end());
    }
  }

  /** One read at a time, for all the matches that have changed since the last. */
  async function refresh(ids: Iterable<string>): Promise<void> {
    for (const id of ids) stale.add(id);
    if (isReading) return;
    isReading = true;
    while (stale.size > 0 && !isClosed) await readStale().catch(warn);
    isReading = false;
  }

  const inLobbies = (): Attendance[] =>
    [...audiences.values()]
      .filter(({ latest }) => latest.status === "waiting")
      .flatMap(({ latest, watchers }) =>
        [...watchers].flatMap(({ player, isAttending }) =>
          isAttending ? { matchId: latest.id, userId: player.id } : [],
        ),
      );

  async function review(): Promise<void> {
    const watchers = everyWatcher();
    if (watchers.length === 0) return;
    const { rows } = await plumbing.sql.query<{ id: string }>(
      `SELECT id FROM sessions WHERE id = ANY($1) AND "expiresAt" > now()`,
      [watchers.map(({ player }) => player.sessionId)],
    );
    const live = new Set(rows.map(({ id }) => id));
    for (const { player, end } of watchers) if (!live.has(player.sessionId)) end();
    await keepPresent(plumbing, inLobbies());
    await refresh(audiences.keys());
  }
  const reviews = setInterval(() => review().catch(warn), REVIEW_EVERY_MS);

  signals.listen((text) => {
    if (text === null) return void refresh(audiences.keys());
    const [id, revision] = text.split(" ");
    if (Number(revision) > (audiences.get(id)?.latest.revision ?? Infinity)) void refresh([id]);
  });

  return {
    publish(match) {
      showAll(match);
      signals.send(`${match.id} ${match.revision}`);
    },
    lastHeard: (id) => audiences.get(id)?.latest,
    streamsOf: (id, { id: playerId }) =>
      [...(audiences.get(id)?.watchers ?? [])].filter(({ player }) => player.id === playerId).length,
    follow: (match, player, isAttending) => (show, end) => {
      const audience = audiences.get(match.id) ?? { latest: match, watchers: new Set() };
      audiences.set(match.id, audience);
      const stop = (): void => {
        if (audience.watchers.delete(watcher) && audience.watchers.size === 0) audiences.delete(match.id);
      };
      const watcher: Watcher = { player, isAttending, show, end: () => (stop(), end()) };
      audience.watchers.add(watcher);
      showTo(watcher, audience.latest.revision > match.revision ? audience.latest : match);
      // It may have changed between being read and being watched.
      if (isClosed) watcher.end();
      else void refresh([match.id]);
      return stop;
    },
    close() {
      isClosed = true;
      clearInterval(reviews);
      for (const { end } of everyWatcher()) end();
    },
  };
}
