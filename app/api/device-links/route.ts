import { players } from "@/lib/api/players";
import { createDeviceLink } from "@/lib/server/features/players/device-links";
import { route } from "@/lib/server/route";

export const POST = route(players.createLink, ({ services, player }) => createDeviceLink(services, player));
