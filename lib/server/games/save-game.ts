import { ApiError } from "../../api/errors";
import type { Game, GameSave } from "../../api/games";
import { formatLayout } from "../../engine/layout";
import { MAX_LINES_PER_GAME, mergeLines } from "../../engine/lines";
import type { Replay } from "../../engine/replay";
import { earlierConcession, formatCourse } from "../../engine/round";
import { recordAttempt, requireDaily } from "../daily/attempts";
import type { Db, Transaction } from "../database/database";
import { notSignedIn, type Player } from "../players/identify";
import type { Services } from "../services";
import { checkSave } from "./check-save";
import { type GameRow, noSuchGame, toGame } from "./game-row";
import { type Result, resultOf } from "./result";

const FOREIGN_KEY_FAILED = "P2003";

type Stored = Pick<GameRow, "lines" | "conceded" | "roundId" | "wonAt">;
type Progress = Result & Pick<GameRow, "lines" | "conceded" | "updatedAt">;

/** The merged logs and what follows from them, or null if the save adds nothing to them. */
function progressFrom(stored: Stored, save: GameSave, verified: Replay[]): Progress | null {
  const kept = new Set(mergeLines(stored.lines, save.lines));
  if (kept.size > MAX_LINES_PER_GAME) {
    throw new ApiError(
      "too_many_lines",
      `A game holds at most ${MAX_LINES_PER_GAME} lines, and this would make ${kept.size}.`,
    );
  }
  const conceded = stored.roundId === null ? null : earlierConcession(stored.conceded, save.conceded ?? null);
  if (conceded === stored.conceded && [...kept].every((line) => stored.lines.includes(line))) return null;

  // New lines go after the stored ones, which keeps the one extended last at the end.
  const lines = [...new Set([...stored.lines, ...save.lines])].filter((line) => kept.has(line));
  const updatedAt = new Date();
  const played = { ...stored, rules: save.rules, layout: save.layout, lines, conceded };
  return { ...resultOf(played, updatedAt, verified), lines, conceded, updatedAt };
}

/** Locks the game, if it exists. The player is held too, or a guest could be absorbed and deleted mid-save. */
async function lockGame(tx: Transaction, player: Player, id: string): Promise<GameRow | null> {
  const [row] = await tx.$queryRaw<(GameRow | { id: null })[]>`
    SELECT game.* FROM (SELECT id FROM users WHERE id = ${player.id} FOR KEY SHARE) player
    LEFT JOIN LATERAL (SELECT * FROM games WHERE id = ${id}::uuid AND player.id IS NOT NULL FOR UPDATE) game ON true`;
  if (!row) throw notSignedIn();
  return row.id === null ? null : row;
}

/** Gives null if another first save has won the race. */
async function createGame(
  tx: Transaction,
  player: Player,
  id: string,
  save: GameSave,
  verified: Replay[],
): Promise<GameRow | null> {
  const { rules, round, daily, elapsedMs } = save;
  const layout = formatLayout(save.layout);
  if (daily) await requireDaily(tx, rules, layout, daily);
  const roundId = round?.id ?? null;
  const [created] = await tx.game.createManyAndReturn({
    data: {
      id,
      userId: player.id,
      rules,
      layout,
      elapsedMs,
      number: save.number?.toString(),
      daily: daily && new Date(daily),
      roundId,
      hole: round?.hole,
      course: round && formatCourse(round.course),
      ...progressFrom({ lines: [], conceded: null, wonAt: null, roundId }, save, verified)!,
    },
    skipDuplicates: true,
  });
  if (created) await recordAttempt(tx, created);
  return created ?? null;
}

/** Gives null if the game is no longer as `row` has it, which cannot happen while it is locked. */
async function mergeInto(tx: Transaction, row: GameRow, save: GameSave, verified: Replay[]): Promise<GameRow | null> {
  if (row.rules !== save.rules || row.layout !== formatLayout(save.layout)) {
    throw new ApiError("deal_differs", "This game was saved with another deal or rule set.");
  }
  if (save.daily && save.daily !== toGame(row).daily) await requireDaily(tx, row.rules, row.layout, save.daily);
  const progress = progressFrom(row, save, verified);
  const elapsedMs = Math.max(Number(row.elapsedMs), save.elapsedMs);
  if (!progress && elapsedMs === Number(row.elapsedMs)) return row;

  const { id, userId, lines, conceded } = row;
  const { count } = await tx.game.updateMany({
    where: { id, userId, lines: { equals: lines }, conceded, elapsedMs: row.elapsedMs },
    data: { ...progress, elapsedMs },
  });
  if (count === 0) return null;
  const merged = { ...row, ...progress, elapsedMs: BigInt(elapsedMs) };
  if (progress) await recordAttempt(tx, merged);
  return merged;
}

/**
 * Most saves race with nothing, and then one conditional write is enough. Gives null if that changed nothing,
 * or for a daily, whose attempt must be written in the same transaction.
 */
async function saveWithoutLocking(
  db: Db,
  player: Player,
  id: string,
  seen: GameRow | null,
  save: GameSave,
  verified: Replay[],
): Promise<GameRow | null> {
  if (save.daily || seen?.daily) return null;
  if (seen) return seen.userId === player.id ? mergeInto(db, seen, save, verified) : null;
  // The foreign key waits for a guest that is being absorbed, and then refuses the game.
  return createGame(db, player, id, save, verified).catch((error: { code?: string }) => {
    throw error.code === FOREIGN_KEY_FAILED ? notSignedIn() : error;
  });
}

/**
 * Merges a save into the player's game. Only the logs are believed: the outcome comes from replaying them.
 * `beforeCreating` may refuse a game that is new.
 */
export async function saveGame(
  { db }: Pick<Services, "db">,
  player: Player,
  id: string,
  save: GameSave,
  beforeCreating?: () => Promise<void>,
): Promise<Game> {
  const verified = checkSave(id, save);
  const seen = await db.game.findUnique({ where: { id } });
  if (!seen) await beforeCreating?.();
  const unraced = await saveWithoutLocking(db, player, id, seen, save, verified);
  if (unraced) return toGame(unraced);

  const saved = await db.$transaction(async (tx) => {
    const found = await lockGame(tx, player, id);
    const created = found ? null : await createGame(tx, player, id, save, verified);
    if (created) return created;
    const row = found ?? (await lockGame(tx, player, id));
    if (row?.userId !== player.id) throw noSuchGame();
    return (await mergeInto(tx, row, save, verified))!;
  });
  return toGame(saved);
}
