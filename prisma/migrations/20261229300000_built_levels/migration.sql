CREATE TYPE "Level" AS ENUM ('beginner', 'easy', 'medium', 'hard');

-- These were built to another measure. The next start stocks every level.
DROP TABLE "beginner_deals";

CREATE TABLE "built_deals" (
    "rules" "Rules" NOT NULL,
    "level" "Level" NOT NULL,
    "layout" TEXT NOT NULL,
    "best" SMALLINT NOT NULL,
    "reseedId" UUID,

    CONSTRAINT "built_deals_pkey" PRIMARY KEY ("rules","level","layout")
);

ALTER TABLE "built_deals" ADD CONSTRAINT "built_deals_reseedId_fkey" FOREIGN KEY ("reseedId") REFERENCES "reseeds"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A pool keeps its shuffles, in one run of slots, and waits for their new grades.
ALTER TABLE "pool_deals" DROP CONSTRAINT "pool_deals_pkey", ALTER COLUMN "difficulty" DROP NOT NULL;
UPDATE "pool_deals" SET "difficulty" = NULL, "slot" = placed."slot"
FROM (SELECT ctid, row_number() OVER (PARTITION BY "rules" ORDER BY "slot", "difficulty") - 1 AS "slot" FROM "pool_deals") placed
WHERE "pool_deals".ctid = placed.ctid;
ALTER TABLE "pool_deals" ADD CONSTRAINT "pool_deals_pkey" PRIMARY KEY ("rules","slot");

-- A reseed that is under way starts again.
DELETE FROM "reseed_deals";
ALTER TABLE "reseeds" ADD COLUMN "found" INTEGER NOT NULL DEFAULT 0;
UPDATE "reseeds" SET "found" = "easy" + "medium" + "hard" WHERE "activeRules" IS NULL;
ALTER TABLE "reseeds" DROP COLUMN "easy", DROP COLUMN "medium", DROP COLUMN "hard";

-- A default marks every stored game without writing to it, so a large site starts as quickly as ever.
ALTER TABLE "games" ADD COLUMN "staleGrade" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "games" ALTER COLUMN "staleGrade" SET DEFAULT false;
CREATE INDEX "games_stale_idx" ON "games"("userId", "rules") WHERE "staleGrade";
