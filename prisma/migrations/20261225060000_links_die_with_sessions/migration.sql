-- Codes last ten minutes, so those made without a session are simply dropped.
DELETE FROM "device_links";

-- AlterTable
ALTER TABLE "device_links" ADD COLUMN     "sessionId" TEXT NOT NULL;

-- CreateIndex
CREATE INDEX "device_links_sessionId_idx" ON "device_links"("sessionId");

-- AddForeignKey
ALTER TABLE "device_links" ADD CONSTRAINT "device_links_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "sessions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

