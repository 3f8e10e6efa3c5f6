import { players } from "@/lib/api/players";
import { redeemDeviceLink } from "@/lib/server/features/players/device-links";
import { route } from "@/lib/server/route";

export const POST = route(players.redeemLink, async ({ services, request, headers, player, address, body }) => {
  const userAgent = request.headers.get("user-agent");
  const { token, ...joined } = await redeemDeviceLink(services, body.code, { player, address, userAgent });
  services.auth.setSession(request.headers, headers, token);
  return joined;
});
