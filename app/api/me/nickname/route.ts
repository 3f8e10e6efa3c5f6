import { players } from "@/lib/api/players";
import { readNickname, setNickname } from "@/lib/server/features/players/nicknames";
import { route } from "@/lib/server/route";

export const GET = route(players.readNickname, ({ services, player }) => readNickname(services, player));

export const PUT = route(players.setNickname, ({ services, player, body }) =>
  setNickname(services, player, body.nickname),
);
