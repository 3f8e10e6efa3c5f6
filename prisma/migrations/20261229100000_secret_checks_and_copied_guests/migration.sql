CREATE TABLE "secret_checks" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "digest" TEXT NOT NULL,
    "formerDigest" TEXT,

    CONSTRAINT "secret_checks_pkey" PRIMARY KEY ("id")
);

ALTER TABLE "users" ADD COLUMN "copiedToId" TEXT;

CREATE INDEX "users_copied_idx" ON "users"("copiedToId") WHERE ("copiedToId" IS NOT NULL);
