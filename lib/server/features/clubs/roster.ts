import { ApiError } from "../../../api/errors";
import type { Transaction } from "../../plumbing/database/database";
import type { Club, ClubMember } from "../../plumbing/database/generated/client";
import type { Player } from "../players/identify";
import { NAME_FIELDS, type Named } from "../players/names";

export type Member = ClubMember & { user: Named };

/** A club, with its members in the order that they joined. */
export type Roster = Club & { members: Member[] };

export const BY_JOINING = [{ joinedAt: "asc" as const }, { id: "asc" as const }];

export const readRoster = (db: Transaction, where: { id: string } | { invite: string }): Promise<Roster | null> =>
  db.club.findUnique({
    where,
    include: { members: { orderBy: BY_JOINING, include: { user: { select: NAME_FIELDS } } } },
  });

/** Whatever takes the owner away, the club is never without one. */
export const ownerOf = <Row extends { isOwner: boolean }>({ members }: { members: Row[] }): Row =>
  members.find(({ isOwner }) => isOwner) ?? members[0];

export const memberOf = (club: Roster | null, { id }: Pick<Player, "id">): Member | undefined =>
  club?.members.find(({ userId }) => userId === id);

/** A club that is somebody else's gets this answer too. */
export const noSuchClub = (): ApiError => new ApiError("not_found", "You are in no club with this id.");
