import { admin } from "@/lib/api/admin";
import { readUsage } from "@/lib/server/features/admin/usage";
import { route } from "@/lib/server/route";

export const GET = route(admin.usage, ({ services, player }) => readUsage(services, player));
