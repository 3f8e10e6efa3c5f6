import { admin } from "@/lib/api/admin";
import { voidResult } from "@/lib/server/features/admin/games";
import { route } from "@/lib/server/route";

export const POST = route(admin.voidResult, ({ services, player, params }) => voidResult(services, player, params.id));
