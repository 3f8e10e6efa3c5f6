import type { Club } from "@/lib/api/clubs";
import { t } from "@/lib/messages/t";

/** Someone without a nickname goes by their place in the order of joining. */
export function memberName({ members }: Club, id: string): string {
  const index = members.findIndex((member) => member.id === id);
  const { name, isYou } = members[index];
  if (isYou) return name === null ? t("club.you") : t("club.youNamed", { name });
  return name ?? t("club.player", { place: index + 1 });
}
