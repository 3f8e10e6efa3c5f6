-- CreateEnum
CREATE TYPE "ReseedStatus" AS ENUM ('queued', 'running', 'done', 'failed', 'cancelled');

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "isAdmin" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "nameHidden" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "audit_entries" (
    "id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "action" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "byCommand" BOOLEAN NOT NULL,
    "actorId" TEXT,
    "subjectId" TEXT,

    CONSTRAINT "audit_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reseeds" (
    "id" UUID NOT NULL,
    "rules" "Rules" NOT NULL,
    "activeRules" "Rules",
    "size" INTEGER NOT NULL,
    "status" "ReseedStatus" NOT NULL DEFAULT 'queued',
    "easy" INTEGER NOT NULL DEFAULT 0,
    "medium" INTEGER NOT NULL DEFAULT 0,
    "hard" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reseeds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reseed_deals" (
    "reseedId" UUID NOT NULL,
    "number" TEXT NOT NULL,
    "difficulty" "Difficulty" NOT NULL,
    "layout" TEXT NOT NULL,
    "best" SMALLINT NOT NULL,

    CONSTRAINT "reseed_deals_pkey" PRIMARY KEY ("reseedId","number")
);

-- CreateIndex
CREATE INDEX "audit_entries_at_id_idx" ON "audit_entries"("at", "id");

-- CreateIndex
CREATE INDEX "audit_entries_actorId_idx" ON "audit_entries"("actorId");

-- CreateIndex
CREATE INDEX "audit_entries_subjectId_idx" ON "audit_entries"("subjectId");

-- CreateIndex
CREATE UNIQUE INDEX "reseeds_activeRules_key" ON "reseeds"("activeRules");

-- CreateIndex
CREATE INDEX "reseeds_rules_createdAt_idx" ON "reseeds"("rules", "createdAt");

-- AddForeignKey
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_subjectId_fkey" FOREIGN KEY ("subjectId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reseed_deals" ADD CONSTRAINT "reseed_deals_reseedId_fkey" FOREIGN KEY ("reseedId") REFERENCES "reseeds"("id") ON DELETE CASCADE ON UPDATE CASCADE;

