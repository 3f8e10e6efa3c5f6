ALTER TABLE "games"
  ADD COLUMN "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  ADD COLUMN "finished" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "finalScore" SMALLINT,
  ADD COLUMN "cardsKey" UUID,
  ADD COLUMN "copyOf" UUID,
  DROP COLUMN "needsReplay";
DROP INDEX "games_stats_idx";

-- Replays a legal log. Gives the scores at its first and latest win or loss, and at its last move.
-- A position is nine numbers: the columns' heights, the draws made, and the waste card's rank.
CREATE FUNCTION replay_log(rules text, layout text, log text, OUT first int, OUT latest int, OUT score int)
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
  ranks int[] := ARRAY(
    SELECT strpos('A23456789TJQK', left(card, 1))
    FROM string_to_table(layout, ' ') WITH ORDINALITY AS cards(card, place) ORDER BY place);
  deal int[] := ARRAY[5, 5, 5, 5, 5, 5, 5, 0, ranks[36]];
  at int[] := deal;
  earlier text[] := '{}';
  depth int := 0;
  move text;
  pile int;
BEGIN
  score := 35;
  FOREACH move IN ARRAY string_to_array(replace(log, 'h', ''), NULL) LOOP
    IF move = 'u' THEN
      at := earlier[depth]::int[];
      depth := depth - 1;
    ELSE
      depth := depth + 1;
      earlier[depth] := at::text;
      IF move = 'r' THEN
        at := deal;
      ELSIF move = 'd' THEN
        at[8] := at[8] + 1;
        at[9] := ranks[36 + at[8]];
      ELSE
        pile := move::int;
        at[9] := ranks[5 * (pile - 1) + at[pile]];
        at[pile] := at[pile] - 1;
      END IF;
    END IF;

    score := at[1] + at[2] + at[3] + at[4] + at[5] + at[6] + at[7];
    IF score = 0 THEN
      score := at[8] - 16;
    ELSIF at[8] < 16 THEN
      CONTINUE;
    ELSIF NOT (rules = 'strict' AND at[9] = 13) THEN
      CONTINUE WHEN EXISTS (
        SELECT FROM generate_series(1, 7) n, abs(ranks[5 * (n - 1) + at[n]] - at[9]) gap
        WHERE at[n] > 0 AND (gap = 1 OR gap = 12 AND rules = 'wrap'));
    END IF;
    first := coalesce(first, score);
    latest := score;
  END LOOP;
END $$;

WITH endings AS (
  -- A game that was given up is its log until then.
  SELECT id, first, given_up.score AS final FROM games, replay_log(rules::text, layout, conceded) given_up
  WHERE conceded IS NOT NULL
  UNION ALL
  -- With one line and nothing taken back, a game first ended as it stands.
  SELECT id, ended, ended FROM games, LATERAL (SELECT CASE WHEN status <> 'playing' THEN score END AS ended) present
  WHERE conceded IS NULL AND cardinality(lines) = 1 AND lines[1] !~ '[ur]'
  UNION ALL
  SELECT id, first, CASE WHEN status = 'won' THEN score ELSE coalesce(latest, first) END FROM games, LATERAL (
    SELECT max(first) AS first, max(latest) FILTER (WHERE place = cardinality(lines)) AS latest
    FROM unnest(lines) WITH ORDINALITY AS held(line, place), replay_log(rules::text, layout, line)
  ) replayed
  WHERE conceded IS NULL AND NOT (cardinality(lines) = 1 AND lines[1] !~ '[ur]')
), results AS (
  SELECT id, first, CASE WHEN "matchId" IS NULL THEN final ELSE coalesce(first, final) END AS final,
    conceded IS NOT NULL OR status = 'won' OR "matchId" IS NOT NULL AND first IS NOT NULL AS settled
  FROM games JOIN endings USING (id)
)
UPDATE games SET
  "startedAt" = least("createdAt", "playedAt"),
  "finished" = settled OR status <> 'playing',
  "firstScore" = coalesce(first, final),
  "finalScore" = final,
  "holeScore" = CASE WHEN settled AND "roundId" IS NOT NULL THEN final END,
  "wonAt" = CASE WHEN final <= 0 THEN coalesce("wonAt", "updatedAt") END,
  "endedAt" = CASE WHEN first IS NOT NULL THEN coalesce("endedAt", "updatedAt") END,
  "cardsKey" = CASE WHEN begun OR final IS NOT NULL THEN md5(layout)::uuid END
FROM results WHERE results.id = games.id;

DROP FUNCTION replay_log;

-- A game that was both a daily and a hole becomes one of each. The hole keeps the id, which its round depends on.
CREATE TABLE split AS SELECT * FROM games WHERE daily IS NOT NULL AND "roundId" IS NOT NULL;
UPDATE split SET "copyOf" = id, id = gen_random_uuid(), "startedAt" = "startedAt" + interval '1 millisecond',
  "roundId" = NULL, hole = NULL, course = NULL, "holeScore" = NULL;
INSERT INTO games SELECT * FROM split;
UPDATE attempts SET "gameId" = split.id FROM split WHERE "gameId" = split."copyOf";
UPDATE games SET daily = NULL FROM split WHERE games.id = split."copyOf";
DROP TABLE split;

-- Entries of the first release kept no name, and were shown under the player's present one.
UPDATE audit_entries SET "subjectName" = users.name FROM users WHERE users.id = "subjectId" AND "subjectName" IS NULL;

CREATE INDEX "games_stats_idx" ON "games"("userId", "rules", "createdAt", "startedAt", "begun", "firstScore", "finalScore", "assisted", "best", "difficulty", "beginner", "elapsedMs", "roundId", "holeScore", "cardsKey");
CREATE INDEX "games_cards_idx" ON "games"("userId", "cardsKey", "startedAt");
