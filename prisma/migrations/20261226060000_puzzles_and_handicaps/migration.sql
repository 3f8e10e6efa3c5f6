CREATE TABLE "puzzles" (
  "id" UUID NOT NULL,
  "rules" "Rules" NOT NULL,
  "position" JSONB NOT NULL,
  "solution" TEXT NOT NULL,
  "theme" TEXT NOT NULL,
  "isLongest" BOOLEAN NOT NULL,
  "rating" DOUBLE PRECISION NOT NULL,
  "deviation" DOUBLE PRECISION NOT NULL,
  "volatility" DOUBLE PRECISION NOT NULL,
  "deal" INTEGER,
  "gameId" UUID REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "played" TEXT,
  PRIMARY KEY ("id")
);
CREATE INDEX "puzzles_rules_deal_idx" ON "puzzles"("rules", "deal");
CREATE INDEX "puzzles_gameId_idx" ON "puzzles"("gameId");

CREATE TABLE "puzzle_attempts" (
  "userId" TEXT NOT NULL REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "puzzleId" UUID NOT NULL REFERENCES "puzzles"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "at" TIMESTAMPTZ(3) NOT NULL,
  "solved" BOOLEAN,
  "puzzleRating" DOUBLE PRECISION,
  "puzzleDeviation" DOUBLE PRECISION,
  PRIMARY KEY ("userId", "puzzleId")
);
CREATE INDEX "puzzle_attempts_puzzleId_idx" ON "puzzle_attempts"("puzzleId");

CREATE TABLE "puzzle_ratings" (
  "userId" TEXT NOT NULL REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "rating" DOUBLE PRECISION NOT NULL,
  "deviation" DOUBLE PRECISION NOT NULL,
  "volatility" DOUBLE PRECISION NOT NULL,
  PRIMARY KEY ("userId")
);

CREATE TABLE "assessments" (
  "gameId" UUID NOT NULL REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE,
  "lineCount" SMALLINT NOT NULL,
  "lost" DOUBLE PRECISION,
  "stake" DOUBLE PRECISION,
  "habits" JSONB,
  PRIMARY KEY ("gameId")
);
