import { players } from "@/lib/api/players";
import { announceName } from "@/lib/server/features/matches/members";
import { readNickname, setNickname } from "@/lib/server/features/players/nicknames";
import { route } from "@/lib/server/route";

export const GET = route(players.readNickname, ({ services, player }) => readNickname(services, player));

export const PUT = route(players.setNickname, async ({ services, player, body }) => {
  const naming = await setNickname(services, player, body.nickname, body.nameless);
  await announceName(services, player);
  return naming;
});
