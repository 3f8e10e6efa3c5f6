import { players } from "@/lib/api/players";
import { cancelEmailChange, readEmailChange } from "@/lib/server/features/players/change-email";
import { route } from "@/lib/server/route";

export const GET = route(players.emailChange, ({ services, player }) => readEmailChange(services, player));
export const DELETE = route(players.cancelEmailChange, ({ services, player }) => cancelEmailChange(services, player));
