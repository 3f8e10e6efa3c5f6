import { players } from "@/lib/api/players";
import { route } from "@/lib/server/http/route";
import { createDeviceLink } from "@/lib/server/players/device-links";

export const POST = route(players.createLink, ({ services, player }) => createDeviceLink(services, player));
