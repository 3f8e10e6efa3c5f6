import { players } from "@/lib/api/players";
import { readDeviceLink } from "@/lib/server/features/players/device-links";
import { route } from "@/lib/server/route";

export const GET = route(players.readLink, ({ services, player, params }) =>
  readDeviceLink(services, player, params.id),
);
