ALTER TABLE "games" ADD COLUMN "revision" INTEGER NOT NULL DEFAULT 0;

-- Each save of a long game compresses its lines anew, which lz4 does several times faster than the default.
DO $$ BEGIN
  ALTER TABLE "games" ALTER COLUMN "lines" SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

CREATE INDEX "games_dailies_idx" ON "games"("userId", "daily", "wonAt") WHERE (daily IS NOT NULL);

CREATE TABLE "outbox" (
    "id" UUID NOT NULL,
    "userId" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "tries" INTEGER NOT NULL DEFAULT 0,
    "failure" TEXT,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);
CREATE INDEX "outbox_userId_idx" ON "outbox"("userId");
CREATE INDEX "outbox_dueAt_idx" ON "outbox"("dueAt");
ALTER TABLE "outbox" ADD CONSTRAINT "outbox_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
