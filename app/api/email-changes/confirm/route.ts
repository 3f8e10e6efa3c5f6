import { players } from "@/lib/api/players";
import { confirmEmail } from "@/lib/server/features/players/change-email";
import { route } from "@/lib/server/route";

export const POST = route(players.confirmEmail, ({ services, body }) => confirmEmail(services, body.token));
