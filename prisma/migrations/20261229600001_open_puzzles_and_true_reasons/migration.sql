ALTER TABLE "puzzle_attempts" ADD COLUMN "handedAt" TIMESTAMPTZ(3), ADD COLUMN "isOpen" BOOLEAN NOT NULL DEFAULT false;

-- Reasons are found by a new rule. A default marks every stored one without writing to it.
ALTER TABLE "puzzles" ADD COLUMN "staleTheme" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "puzzles" ALTER COLUMN "staleTheme" SET DEFAULT false;
ALTER TABLE "assessments" ADD COLUMN "staleHabits" BOOLEAN NOT NULL DEFAULT true;
ALTER TABLE "assessments" ALTER COLUMN "staleHabits" SET DEFAULT false;
