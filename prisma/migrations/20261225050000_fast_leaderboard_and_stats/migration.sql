-- AlterTable
ALTER TABLE "games" ADD COLUMN     "begun" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "score_tallies" (
    "rules" "Rules" NOT NULL,
    "date" DATE NOT NULL,
    "score" SMALLINT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "score_tallies_pkey" PRIMARY KEY ("rules","date","score")
);

-- CreateIndex
CREATE INDEX "games_stats_idx" ON "games"("userId", "rules", "createdAt", "begun", "status", "score", "assisted", "best", "difficulty", "elapsedMs", "roundId", "holeScore");

UPDATE games SET begun = false WHERE lines[1] = '';

-- The index answers alone only for pages that have been vacuumed since they last changed.
ALTER TABLE games SET (autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_insert_scale_factor = 0.02);

-- The argument is 1 for rows that arrive and -1 for rows that go. The order keeps two writers from deadlocking.
CREATE OR REPLACE FUNCTION tally_scores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO score_tallies AS tally (rules, date, score, count)
  SELECT rules, date, score, count(*) * TG_ARGV[0]::int FROM changed WHERE score IS NOT NULL
  GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
  ON CONFLICT (rules, date, score) DO UPDATE SET count = tally.count + excluded.count;
  RETURN NULL;
END $$;

-- Writes only the difference, so that handing attempts to another player locks no tally.
CREATE OR REPLACE FUNCTION retally_scores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO score_tallies AS tally (rules, date, score, count)
  SELECT rules, date, score, sum(change)
  FROM (SELECT rules, date, score, -1 AS change FROM earlier UNION ALL SELECT rules, date, score, 1 FROM later) changes
  WHERE score IS NOT NULL GROUP BY 1, 2, 3 HAVING sum(change) <> 0 ORDER BY 1, 2, 3
  ON CONFLICT (rules, date, score) DO UPDATE SET count = tally.count + excluded.count;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON attempts
  REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_scores(1);
CREATE TRIGGER tally_updated AFTER UPDATE ON attempts
  REFERENCING OLD TABLE AS earlier NEW TABLE AS later EXECUTE FUNCTION retally_scores();
CREATE TRIGGER tally_deleted AFTER DELETE ON attempts
  REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_scores('-1');

INSERT INTO score_tallies (rules, date, score, count)
SELECT rules, date, score, count(*) FROM attempts WHERE score IS NOT NULL GROUP BY 1, 2, 3;
