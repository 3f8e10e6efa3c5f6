import type { Club } from "@/lib/api/clubs";
import { listedName } from "@/lib/messages/people";

export const memberName = ({ members }: Club, id: string): string =>
  listedName(
    members,
    members.find((member) => member.id === id)!,
  );
