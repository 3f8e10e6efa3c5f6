CREATE TYPE "MatchStatus" AS ENUM ('waiting', 'playing', 'over');

CREATE TABLE "matches" (
    "id" UUID NOT NULL,
    "invite" TEXT NOT NULL,
    "rules" "Rules" NOT NULL,
    "holes" SMALLINT NOT NULL,
    "status" "MatchStatus" NOT NULL DEFAULT 'waiting',
    "hole" SMALLINT NOT NULL DEFAULT 1,
    "layouts" TEXT[],
    "rematchId" UUID,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "matches_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "match_seats" (
    "matchId" UUID NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT,
    "bot" TEXT,
    "hasLeft" BOOLEAN NOT NULL DEFAULT false,
    "plays" JSONB NOT NULL DEFAULT '[]',
    "dueAt" TIMESTAMPTZ(3),

    CONSTRAINT "match_seats_pkey" PRIMARY KEY ("matchId","seat")
);

CREATE UNIQUE INDEX "matches_invite_key" ON "matches"("invite");
CREATE UNIQUE INDEX "match_seats_userId_matchId_key" ON "match_seats"("userId", "matchId");
CREATE INDEX "match_seats_dueAt_idx" ON "match_seats"("dueAt");

ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "matches"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "games" ADD COLUMN "matchId" UUID, ADD COLUMN "matchHole" SMALLINT;
