-- Winners that have been written down stay as they are.
ALTER TABLE "club_members" ADD COLUMN "joinedOn" DATE;
UPDATE "club_members" SET "joinedOn" = ("joinedAt" AT TIME ZONE 'UTC')::date;
ALTER TABLE "club_members" ALTER COLUMN "joinedOn" SET NOT NULL;
