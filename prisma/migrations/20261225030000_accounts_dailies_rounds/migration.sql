-- CreateEnum
CREATE TYPE "AttemptState" AS ENUM ('open', 'ranked', 'assisted', 'late', 'voided');

-- AlterTable
ALTER TABLE "games" ADD COLUMN     "best" SMALLINT,
ADD COLUMN     "conceded" TEXT,
ADD COLUMN     "course" TEXT,
ADD COLUMN     "daily" DATE,
ADD COLUMN     "difficulty" "Difficulty",
ADD COLUMN     "hole" SMALLINT,
ADD COLUMN     "holeScore" SMALLINT,
ADD COLUMN     "roundId" UUID,
ADD COLUMN     "wonAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "dailies" (
    "rules" "Rules" NOT NULL,
    "date" DATE NOT NULL,
    "layout" TEXT NOT NULL,
    "best" SMALLINT NOT NULL,
    "difficulty" "Difficulty" NOT NULL,
    "caddieScore" SMALLINT NOT NULL,

    CONSTRAINT "dailies_pkey" PRIMARY KEY ("rules","date")
);

-- CreateTable
CREATE TABLE "attempts" (
    "userId" TEXT NOT NULL,
    "rules" "Rules" NOT NULL,
    "date" DATE NOT NULL,
    "gameId" UUID NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "state" "AttemptState" NOT NULL,
    "score" SMALLINT,
    "log" TEXT,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("userId","rules","date")
);

-- CreateTable
CREATE TABLE "rate_limits" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rate_limits_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "passkeys" (
    "id" TEXT NOT NULL,
    "name" TEXT,
    "publicKey" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "credentialID" TEXT NOT NULL,
    "counter" INTEGER NOT NULL,
    "deviceType" TEXT NOT NULL,
    "backedUp" BOOLEAN NOT NULL,
    "transports" TEXT,
    "aaguid" TEXT,
    "createdAt" TIMESTAMPTZ(3),

    CONSTRAINT "passkeys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "device_links" (
    "codeHash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "device_links_pkey" PRIMARY KEY ("codeHash")
);

-- CreateIndex
CREATE UNIQUE INDEX "attempts_gameId_key" ON "attempts"("gameId");

-- CreateIndex
CREATE INDEX "attempts_rules_date_score_endedAt_idx" ON "attempts"("rules", "date", "score", "endedAt");

-- CreateIndex
CREATE INDEX "passkeys_userId_idx" ON "passkeys"("userId");

-- CreateIndex
CREATE INDEX "passkeys_credentialID_idx" ON "passkeys"("credentialID");

-- CreateIndex
CREATE INDEX "device_links_userId_idx" ON "device_links"("userId");

-- CreateIndex
CREATE INDEX "games_course_idx" ON "games"("course");

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempts" ADD CONSTRAINT "attempts_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "passkeys" ADD CONSTRAINT "passkeys_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "device_links" ADD CONSTRAINT "device_links_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
