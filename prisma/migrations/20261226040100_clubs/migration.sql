CREATE TABLE "clubs" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "rules" "Rules" NOT NULL,
    "invite" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "openWeek" DATE NOT NULL,

    CONSTRAINT "clubs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "club_members" (
    "id" UUID NOT NULL,
    "clubId" UUID NOT NULL,
    "userId" TEXT NOT NULL,
    "joinedAt" TIMESTAMPTZ(3) NOT NULL,
    "isOwner" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "club_members_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "club_wins" (
    "id" UUID NOT NULL,
    "clubId" UUID NOT NULL,
    "week" DATE NOT NULL,
    "memberId" UUID,
    "total" SMALLINT NOT NULL,

    CONSTRAINT "club_wins_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "clubs_invite_key" ON "clubs"("invite");
CREATE UNIQUE INDEX "club_members_clubId_userId_key" ON "club_members"("clubId", "userId");
CREATE INDEX "club_members_userId_idx" ON "club_members"("userId");
CREATE INDEX "club_wins_clubId_week_idx" ON "club_wins"("clubId", "week");
CREATE INDEX "club_wins_memberId_idx" ON "club_wins"("memberId");

ALTER TABLE "club_members" ADD CONSTRAINT "club_members_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_wins" ADD CONSTRAINT "club_wins_clubId_fkey" FOREIGN KEY ("clubId") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "club_wins" ADD CONSTRAINT "club_wins_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "club_members"("id") ON DELETE SET NULL ON UPDATE CASCADE;
