ALTER TABLE "match_seats" ADD COLUMN "isAway" BOOLEAN NOT NULL DEFAULT false, ADD COLUMN "removedFrom" UUID;

ALTER TABLE "matches" ADD COLUMN "lastSeat" INTEGER;

CREATE INDEX "matches_rematchId_idx" ON "matches"("rematchId");
