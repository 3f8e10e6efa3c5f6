import { health } from "@/lib/api/health";
import { route } from "@/lib/server/route";

export const GET = route(health.alive, () => ({ status: "ok" as const }));
