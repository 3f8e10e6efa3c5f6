import { ApiError } from "../../api/errors";
import type { Services } from "../services";

export interface Player {
  id: string;
}

/** The player whose cookie a request carries. When that cookie is renewed, the new one goes into `answer`. */
export async function identifyPlayer(
  { auth }: Pick<Services, "auth">,
  request: Headers,
  answer: Headers,
): Promise<Player> {
  const { response: session, headers } = await auth.api.getSession({ headers: request, returnHeaders: true });
  if (!session) throw new ApiError("not_signed_in", "Sign in first, as a guest or with an account.");
  for (const cookie of headers.getSetCookie()) answer.append("set-cookie", cookie);
  return { id: session.user.id };
}
