import { answerAuth } from "@/lib/server/features/players/answer-auth";
import { getServices } from "@/lib/server/services";

const authRoute = (request: Request): Promise<Response> => answerAuth(getServices(), request);

export { authRoute as GET, authRoute as POST };
