CREATE TABLE "beginner_deals" (
    "rules" "Rules" NOT NULL,
    "layout" TEXT NOT NULL,
    "best" SMALLINT NOT NULL,
    "difficulty" "Difficulty" NOT NULL,
    "reseedId" UUID,

    CONSTRAINT "beginner_deals_pkey" PRIMARY KEY ("rules","layout")
);

ALTER TABLE "beginner_deals" ADD CONSTRAINT "beginner_deals_reseedId_fkey" FOREIGN KEY ("reseedId") REFERENCES "reseeds"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "dailies" ADD COLUMN "banded" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "games" ADD COLUMN "beginner" BOOLEAN NOT NULL DEFAULT false;

DROP INDEX "games_stats_idx";
CREATE INDEX "games_stats_idx" ON "games"("userId", "rules", "createdAt", "begun", "status", "score", "assisted", "best", "difficulty", "elapsedMs", "roundId", "holeScore", "firstScore", "beginner");
