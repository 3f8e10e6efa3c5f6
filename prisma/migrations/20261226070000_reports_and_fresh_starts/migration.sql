ALTER TABLE "users" ADD COLUMN "statsFrom" TIMESTAMPTZ(3);

CREATE TABLE "name_reports" (
    "id" UUID NOT NULL,
    "subjectId" TEXT NOT NULL,
    "reporterId" TEXT,
    "name" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "name_reports_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "name_reports_subjectId_reporterId_name_key" ON "name_reports"("subjectId", "reporterId", "name");
CREATE INDEX "name_reports_reporterId_idx" ON "name_reports"("reporterId");

ALTER TABLE "name_reports" ADD CONSTRAINT "name_reports_subjectId_fkey" FOREIGN KEY ("subjectId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "name_reports" ADD CONSTRAINT "name_reports_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "audit_entries" ADD COLUMN "subjectName" TEXT;

-- However a player is deleted, their name leaves the log with them.
CREATE OR REPLACE FUNCTION forget_audit_subject() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW."subjectName" := NULL;
  RETURN NEW;
END $$;

CREATE TRIGGER forget_audit_subject BEFORE UPDATE OF "subjectId" ON "audit_entries"
  FOR EACH ROW WHEN (NEW."subjectId" IS NULL) EXECUTE FUNCTION forget_audit_subject();

CREATE INDEX "games_createdAt_idx" ON "games"("createdAt");
