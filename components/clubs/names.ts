import type { Club } from "@/lib/api/clubs";
import { words } from "@/lib/messages/words";

/** Someone without a nickname goes by their place in the order of joining. */
export function memberName({ members }: Club, id: string): string {
  const index = members.findIndex((member) => member.id === id);
  return words.clubText.member(members[index].name, members[index].isYou, index + 1);
}
