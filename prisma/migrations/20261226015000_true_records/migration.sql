ALTER TABLE "games"
  ADD COLUMN "playedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  ADD COLUMN "firstScore" SMALLINT,
  ADD COLUMN "endedAt" TIMESTAMPTZ(3),
  ADD COLUMN "needsReplay" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "attempts" ADD COLUMN "previewed" BOOLEAN NOT NULL DEFAULT false;

DROP INDEX "games_userId_updatedAt_id_idx", "games_stats_idx", "games_dailies_idx";

-- A game with one line and nothing taken back first ended as it stands. The others are left for a job to replay.
UPDATE "games" SET
  "playedAt" = "updatedAt",
  "firstScore" = CASE WHEN status <> 'playing' THEN score END,
  "endedAt" = CASE WHEN status <> 'playing' THEN coalesce("wonAt", "updatedAt") END,
  "needsReplay" = cardinality(lines) > 1 OR lines[1] ~ '[ur]';
UPDATE "games" SET "endedAt" = attempts."endedAt" FROM "attempts"
  WHERE attempts."gameId" = games.id AND attempts."endedAt" IS NOT NULL;

CREATE INDEX "games_userId_playedAt_id_idx" ON "games"("userId", "playedAt", "id");
CREATE INDEX "games_stats_idx" ON "games"("userId", "rules", "createdAt", "begun", "status", "score", "assisted", "best", "difficulty", "elapsedMs", "roundId", "holeScore", "firstScore");
CREATE INDEX "games_dailies_idx" ON "games"("userId", "daily", "wonAt", "endedAt") WHERE (daily IS NOT NULL);
CREATE INDEX "games_replay_idx" ON "games"("id") WHERE "needsReplay";
