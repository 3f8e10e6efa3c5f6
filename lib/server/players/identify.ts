import { ApiError } from "../../api/errors";
import type { Services } from "../services";

export interface Player {
  id: string;
  isGuest: boolean;
  sessionId: string;
}

export const notSignedIn = (): ApiError =>
  new ApiError("not_signed_in", "Sign in first, as a guest or with an account.");

/** The player whose cookie a request carries, if any. When that cookie is renewed, the new one goes into `answer`. */
export async function identifyPlayer(
  { auth }: Pick<Services, "auth">,
  request: Headers,
  answer: Headers,
): Promise<Player | null> {
  const { response: signedIn, headers } = await auth.api.getSession({ headers: request, returnHeaders: true });
  if (!signedIn) return null;
  for (const cookie of headers.getSetCookie()) answer.append("set-cookie", cookie);
  return { id: signedIn.user.id, isGuest: signedIn.user.isAnonymous === true, sessionId: signedIn.session.id };
}
