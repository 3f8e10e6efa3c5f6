import { isDeepStrictEqual } from "node:util";
import { ApiError } from "../../../api/errors";
import type { Game, GameSave } from "../../../api/games";
import { formatLayout } from "../../../engine/layout";
import { MAX_LINES_PER_GAME, mergeLines } from "../../../engine/lines";
import { type LineResult, resultOf } from "../../../engine/result";
import { earlierConcession } from "../../../engine/round";
import type { Db, Transaction } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { enforce, type Use } from "../../plumbing/rate-limiter";
import { gameStorage } from "../players/allowances";
import { notSignedIn, type Player } from "../players/identify";
import { checkSave, replayNewLines } from "./check-save";
import { type GameRow, noSuchGame, toGame } from "./game-row";
import { claimedPolicy, type GameKinds, type KindPolicy, storedPolicy } from "./kind-policy";
import { type ResultColumns, resultColumns, storedLineResult } from "./result-columns";
import { timeOfPlay, timeTaken } from "./times";
import { writeIfUnchanged } from "./write-game";

const FOREIGN_KEY_FAILED = "P2003";
/** For one address. A player back from weeks offline sends every game at once. */
const NEW_GAMES = { window: 60, max: 1000, what: "new games" };

/** A save that has been checked. */
interface Saving {
  kinds: GameKinds;
  player: Player;
  id: string;
  save: GameSave;
  claimed: KindPolicy;
  /** The lines that add to the game as it was first read, with their results. A game's lines only grow. */
  added: Map<string, LineResult>;
}

type Progress = ResultColumns & Pick<GameRow, "lines" | "conceded" | "updatedAt" | "playedAt" | "startedAt">;

/** The merged logs and what follows from them, or null if the save adds nothing to them. */
function progressFrom(stored: GameRow | null, policy: KindPolicy, { save, added }: Saving): Progress | null {
  const before = stored ?? { lines: [] as string[], conceded: null, wonAt: null, endedAt: null };
  const kept = mergeLines(before.lines, [...added.keys()]);
  if (kept.length > MAX_LINES_PER_GAME) {
    throw new ApiError(
      "too_many_lines",
      `A game holds at most ${MAX_LINES_PER_GAME} lines, and this would make ${kept.length}.`,
    );
  }
  const conceded = policy.mayConcede ? earlierConcession(before.conceded, save.conceded ?? null) : null;
  const fresh = [...added].filter(([line]) => kept.includes(line) && !before.lines.includes(line));
  if (conceded === before.conceded && fresh.length === 0) return null;

  // New lines go after the stored ones, which keeps the one extended last at the end.
  const lines = [...before.lines.filter((line) => kept.includes(line)), ...fresh.map(([line]) => line)];
  const results = [...(stored ? [storedLineResult(stored)] : []), ...fresh.map(([, result]) => result)];
  const { roundId = null, matchId, matchHole } = policy.columns ?? {};
  const match = matchId ? { id: matchId, hole: matchHole! } : null;
  const game = { ...before, rules: save.rules, layout: formatLayout(save.layout), lines, conceded, roundId, match };
  const updatedAt = new Date();
  const playedAt = timeOfPlay(stored, save, updatedAt);
  const startedAt = stored?.begun ? stored.startedAt : playedAt;
  const columns = resultColumns(game, resultOf(game, results), updatedAt);
  return { ...columns, lines, conceded, updatedAt, playedAt, startedAt };
}

const isSameDeal = (row: GameRow, { rules, layout }: GameSave): boolean =>
  row.rules === rules && row.layout === formatLayout(layout);

/** Locks the game, if it exists. The player is held too, or a guest could be absorbed and deleted mid-save. */
async function lockGame(tx: Transaction, { player, id }: Saving): Promise<GameRow | null> {
  const [row] = await tx.$queryRaw<(GameRow | { id: null })[]>`
    SELECT game.* FROM (SELECT id FROM users WHERE id = ${player.id} FOR KEY SHARE) player
    LEFT JOIN LATERAL (SELECT * FROM games WHERE id = ${id}::uuid AND player.id IS NOT NULL FOR UPDATE) game ON true`;
  if (!row) throw notSignedIn();
  return row.id === null ? null : row;
}

/** A copy is the same play as its original, and began when that did. */
async function originOf(tx: Transaction, save: GameSave): Promise<Pick<GameRow, "copyOf" | "startedAt"> | null> {
  if (!save.copyOf) return null;
  const original = await tx.game.findUnique({
    where: { id: save.copyOf, layout: formatLayout(save.layout), begun: true },
    select: { copyOf: true, startedAt: true },
  });
  return original && { ...original, copyOf: original.copyOf ?? save.copyOf };
}

/** Gives null if another first save has won the race. */
async function createGame(tx: Transaction, saving: Saving): Promise<GameRow | null> {
  const { player, id, save, claimed } = saving;
  const { rules, elapsedMs } = save;
  const layout = formatLayout(save.layout);
  await claimed.admit?.(tx, { rules, layout });
  const [created] = await tx.game.createManyAndReturn({
    data: {
      id,
      userId: player.id,
      rules,
      layout,
      elapsedMs,
      number: save.number?.toString(),
      ...claimed.columns,
      ...progressFrom(null, claimed, saving)!,
      ...(await originOf(tx, save)),
    },
    skipDuplicates: true,
  });
  if (created) await claimed.afterMoves?.(tx, created);
  return created ?? null;
}

/** Gives null if the game is no longer as `row` has it, which cannot happen while it is locked. */
async function mergeInto(tx: Transaction, row: GameRow, saving: Saving): Promise<GameRow | null> {
  const { kinds, save, claimed } = saving;
  if (!isSameDeal(row, save)) {
    throw new ApiError("deal_differs", "This game was saved with another deal or rule set.");
  }
  const policy = storedPolicy(kinds, row);
  // A later save cannot change a game's kind, but what it claims must still be true.
  if (!isDeepStrictEqual(policy.columns, claimed.columns)) await claimed.admit?.(tx, row);
  const progress = progressFrom(row, policy, saving);
  const elapsedMs = timeTaken(row, progress, save);
  if (!progress && elapsedMs === Number(row.elapsedMs)) return row;

  if (!(await writeIfUnchanged(tx, row, { ...progress, elapsedMs }))) return null;
  const merged = { ...row, ...progress, elapsedMs: BigInt(elapsedMs) };
  if (progress) await policy.afterMoves?.(tx, merged);
  return merged;
}

/**
 * Most saves race with nothing, and then one conditional write is enough. Gives null if that changed nothing,
 * or for a kind of game that writes more in the same transaction.
 */
async function saveWithoutLocking(db: Db, seen: GameRow | null, saving: Saving): Promise<GameRow | null> {
  const { kinds, player, claimed } = saving;
  if ((seen ? storedPolicy(kinds, seen) : claimed).afterMoves) return null;
  if (seen) return seen.userId === player.id ? mergeInto(db, seen, saving) : null;
  // The foreign key waits for a guest that is being absorbed, and then refuses the game.
  return createGame(db, saving).catch((error: { code?: string }) => {
    throw error.code === FOREIGN_KEY_FAILED ? notSignedIn() : error;
  });
}

/** What a game takes to store, near enough. An ordinary one stays at 1, so its later saves need no counting. */
const kilobytes = (lines: string[], conceded: string | null | undefined): number =>
  1 + Math.floor(lines.reduce((sum, line) => sum + line.length, conceded?.length ?? 0) / 1000);

function allowancesFor(seen: GameRow | null, { player, save, added }: Saving, address: string): Use[] {
  const after = kilobytes(mergeLines(seen?.lines ?? [], [...added.keys()]), seen?.conceded ?? save.conceded);
  const growth = after - (seen ? kilobytes(seen.lines, seen.conceded) : 0);
  return [
    ...(seen ? [] : [{ key: `game:${address}`, ...NEW_GAMES }]),
    ...(growth > 0 ? gameStorage(player.id, address, growth) : []),
  ];
}

/** Merges a save into the player's game. Only the logs are believed: the outcome comes from replaying what is new. */
export async function saveGame(
  { db, kinds, limiter }: Pick<Plumbing, "db" | "limiter"> & { kinds: GameKinds },
  player: Player,
  id: string,
  save: GameSave,
  address: string,
): Promise<Game> {
  const claimed = claimedPolicy(kinds, save);
  checkSave(id, save, claimed);
  const seen = await db.game.findUnique({ where: { id } });
  const own = seen?.userId === player.id && isSameDeal(seen, save) ? seen : null;
  const saving = { kinds, player, id, save, claimed, added: await replayNewLines(save, own?.lines ?? []) };
  await enforce(limiter, ...allowancesFor(own, saving, address));

  const unraced = await saveWithoutLocking(db, seen, saving);
  if (unraced) return toGame(unraced);

  const saved = await db.$transaction(async (tx) => {
    const found = await lockGame(tx, saving);
    const created = found ? null : await createGame(tx, saving);
    if (created) return created;
    const row = found ?? (await lockGame(tx, saving));
    if (row?.userId !== player.id) throw noSuchGame();
    return (await mergeInto(tx, row, saving))!;
  });
  return toGame(saved);
}
