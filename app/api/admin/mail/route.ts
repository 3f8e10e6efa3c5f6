import { admin } from "@/lib/api/admin";
import { reportMail } from "@/lib/server/features/admin/upkeep";
import { route } from "@/lib/server/route";

export const GET = route(admin.mail, ({ services, player }) => reportMail(services, player));
