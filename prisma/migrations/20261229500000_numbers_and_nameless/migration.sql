-- Members keep the numbers that they were shown under, which were their places in the order of joining.
ALTER TABLE "club_members" ADD COLUMN "number" INTEGER;
UPDATE "club_members" SET "number" = placed."number"
FROM (SELECT "id", row_number() OVER (PARTITION BY "clubId" ORDER BY "joinedAt", "id") AS "number" FROM "club_members") placed
WHERE "club_members"."id" = placed."id";
ALTER TABLE "club_members" ALTER COLUMN "number" SET NOT NULL;

ALTER TABLE "clubs" ADD COLUMN "lastNumber" INTEGER NOT NULL DEFAULT 0;
UPDATE "clubs" SET "lastNumber" = (SELECT count(*) FROM "club_members" WHERE "clubId" = "clubs"."id");

-- So do a challenge's takers. Its sender is number 0.
ALTER TABLE "challenge_entries" ADD COLUMN "number" INTEGER;
UPDATE "challenge_entries" SET "number" = placed."number"
FROM (
    SELECT entry."id", row_number() OVER (
        PARTITION BY "challengeId" ORDER BY entry."userId" <> "challenges"."userId", "joinedAt", entry."id") - 1 AS "number"
    FROM "challenge_entries" entry JOIN "challenges" ON "challenges"."id" = "challengeId") placed
WHERE "challenge_entries"."id" = placed."id";
ALTER TABLE "challenge_entries" ALTER COLUMN "number" SET NOT NULL;

ALTER TABLE "challenges" ADD COLUMN "lastNumber" INTEGER NOT NULL DEFAULT 0;
UPDATE "challenges" SET "lastNumber" = (
    SELECT coalesce(max("number"), 0) FROM "challenge_entries" WHERE "challengeId" = "challenges"."id");

ALTER TABLE "users" ADD COLUMN "nameless" BOOLEAN NOT NULL DEFAULT false;
