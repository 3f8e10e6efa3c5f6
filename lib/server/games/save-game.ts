import { ApiError } from "../../api/errors";
import type { Game, GameSave } from "../../api/games";
import { dealLayout } from "../../engine/deal-number";
import { formatLayout } from "../../engine/layout";
import { MAX_LINES_PER_GAME, mergeLines } from "../../engine/lines";
import { gameOutcome, type Outcome } from "../../engine/outcome";
import { type Replay, replayLog } from "../../engine/replay";
import type { Transaction } from "../database/database";
import type { Player } from "../players/identify";
import type { Services } from "../services";
import { type GameRow, noSuchGame, toGame } from "./game-row";
import { verifyLog } from "./verify";

type Progress = Outcome & { lines: string[]; updatedAt: Date };

/** The merged lines and their outcome, or null if the save brings no new move. */
function progressFrom(stored: string[], save: GameSave, verified: Replay[]): Progress | null {
  const kept = new Set(mergeLines(stored, save.lines));
  if (kept.size > MAX_LINES_PER_GAME) {
    throw new ApiError(
      "too_many_lines",
      `A game holds at most ${MAX_LINES_PER_GAME} lines, and this would make ${kept.size}.`,
    );
  }
  if ([...kept].every((line) => stored.includes(line))) return null;

  // New lines go after the stored ones, which keeps the one extended last at the end.
  const lines = [...new Set([...stored, ...save.lines])].filter((line) => kept.has(line));
  const replays = lines.map(
    (line) => verified.find(({ log }) => log === line) ?? replayLog(save.rules, save.layout, line),
  );
  return { ...gameOutcome(replays, replays[replays.length - 1]), lines, updatedAt: new Date() };
}

async function lockGame(tx: Transaction, id: string): Promise<GameRow | undefined> {
  const [row] = await tx.$queryRaw<GameRow[]>`SELECT * FROM games WHERE id = ${id}::uuid FOR UPDATE`;
  return row;
}

/** Merges a save into the player's game. Only the lines are believed: the outcome comes from replaying them. */
export async function saveGame(
  { db }: Pick<Services, "db">,
  player: Player,
  id: string,
  save: GameSave,
): Promise<Game> {
  const { rules } = save;
  const layout = formatLayout(save.layout);
  if (save.number && formatLayout(dealLayout(save.number)) !== layout) {
    throw new ApiError("deal_differs", `The layout is not that of deal ${save.number}.`);
  }
  const number = save.number?.toString() ?? null;
  const verified = save.lines.map((line, index) => verifyLog(save, line, index));

  const saved = await db.$transaction(async (tx) => {
    let row = await lockGame(tx, id);
    if (!row) {
      const data = {
        id,
        userId: player.id,
        rules,
        layout,
        number,
        elapsedMs: save.elapsedMs,
        ...progressFrom([], save, verified)!,
      };
      const [created] = await tx.game.createManyAndReturn({ data, skipDuplicates: true });
      if (created) return created;
      // Another first save won the race, so this one merges into it.
      row = await lockGame(tx, id);
    }
    if (row?.userId !== player.id) throw noSuchGame();
    if (row.rules !== rules || row.layout !== layout) {
      throw new ApiError("deal_differs", "This game was saved with another deal or rule set.");
    }

    const progress = progressFrom(row.lines, save, verified);
    const elapsedMs = Math.max(Number(row.elapsedMs), save.elapsedMs);
    if (!progress && elapsedMs === Number(row.elapsedMs)) return row;
    return tx.game.update({ where: { id }, data: { ...progress, elapsedMs, number: row.number ?? number } });
  });
  return toGame(saved);
}
