import { players } from "@/lib/api/players";
import { changeEmail } from "@/lib/server/features/players/change-email";
import { route } from "@/lib/server/route";

export const PUT = route(players.changeEmail, ({ services, player, body, address }) =>
  changeEmail(services, player, body, address),
);
