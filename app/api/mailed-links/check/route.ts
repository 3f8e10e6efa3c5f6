import { players } from "@/lib/api/players";
import { isLinkTokenLive } from "@/lib/server/features/players/auth-adapter";
import { route } from "@/lib/server/route";

export const POST = route(players.checkMailedLink, async ({ services, body }) => ({
  works: await isLinkTokenLive(services.db, body.purpose, body.token),
}));
