// The one way that a view reads from the server. An answer is fetched again when something that it depends on changes.
import useSWR, { mutate } from "swr";
import type { AnswerOf, Endpoint, InputOf } from "@/lib/api/endpoints";
import { lastAnswered, request, type RequestError } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { useSyncState } from "../ui/use-client";

export type Read = Extract<Endpoint, `GET ${string}`>;
type Topic = "moves" | "result" | "account" | "nickname" | "clubs" | "challenges" | "admin" | "audit";

/** The topics that each read depends on. One that is not listed is fetched only when it is first shown. */
const DEPENDS_ON: Partial<Record<Read, Topic[]>> = {
  "GET /api/games": ["moves", "result"],
  "GET /api/me/rounds": ["result"],
  "GET /api/me/tour": ["result"],
  "GET /api/me/bests": ["result"],
  "GET /api/me/stats": ["result"],
  "GET /api/me/handicap": ["result"],
  "GET /api/me/dailies": ["result"],
  "GET /api/daily/leaderboard": ["result"],
  "GET /api/courses/{course}": ["result", "nickname"],
  "GET /api/matches": ["result"],
  "GET /api/clubs": ["clubs"],
  "GET /api/clubs/{id}": ["result", "nickname", "clubs"],
  "GET /api/challenges": ["result", "challenges"],
  "GET /api/challenges/{id}": ["result", "nickname", "challenges"],
  "GET /api/me/fresh-start": ["result"],
  "GET /api/me/nickname": ["account", "nickname"],
  "GET /api/me/email-change": ["account"],
  "GET /api/auth/get-session": ["account"],
  "GET /api/auth/list-sessions": ["account"],
  "GET /api/auth/passkey/list-user-passkeys": ["account"],
  "GET /api/admin/pool": ["admin"],
  "GET /api/admin/dailies": ["admin"],
  "GET /api/admin/dailies/{date}": ["admin"],
  "GET /api/admin/players": ["admin"],
  "GET /api/admin/players/{id}": ["admin"],
  "GET /api/admin/reports": ["admin"],
  "GET /api/admin/audit": ["admin", "audit"],
};

/** Saves are left to `Sync`, which knows whether one changed a result. */
function topicChangedBy(endpoint: Endpoint | null): Topic | null {
  // Opening a game is itself in the audit log.
  if (endpoint === "GET /api/admin/games/{id}") return "audit";
  if (endpoint === "PUT /api/me/email" || endpoint === "DELETE /api/me/email-change") return "account";
  if (endpoint === "PUT /api/me/nickname") return "nickname";
  if (!endpoint || endpoint.startsWith("GET")) return null;
  if (endpoint.includes(" /api/clubs")) return "clubs";
  if (endpoint.includes(" /api/challenges")) return "challenges";
  if (endpoint.endsWith(" /api/me/fresh-start")) return "result";
  return endpoint.includes(" /api/admin/") ? "admin" : endpoint.includes(" /api/auth/") ? "account" : null;
}

function noteChange(topic: Topic | null): void {
  if (topic) void mutate((key?: [Read]) => !!key && !!DEPENDS_ON[key[0]]?.includes(topic));
}

if (typeof window !== "undefined") {
  const { serverChange } = getClient().sync;
  serverChange.subscribe(() => noteChange(serverChange.get()));
  lastAnswered.subscribe(() => noteChange(topicChangedBy(lastAnswered.get())));
}

export interface Answer<Data> {
  /** The last answer, which stays while it is fetched again. */
  data: Data | undefined;
  error: RequestError | undefined;
  retry(): void;
}

const isPassing = ({ status }: RequestError): boolean => status === 0 || status === 429 || status >= 500;

/**
 * Reads an endpoint as the present player, unless `input` is null.
 * `pollMs` gives the wait before asking again unprompted, or 0 for never.
 */
export function useAnswer<Name extends Read>(
  endpoint: Name,
  input: InputOf<Name> | null,
  pollMs?: (data: AnswerOf<Name> | undefined) => number,
): Answer<AnswerOf<Name>> {
  const { player } = useSyncState();
  const isLive = endpoint in DEPENDS_ON;
  const { data, error, mutate } = useSWR<AnswerOf<Name>, RequestError>(
    input && [endpoint, input, player?.id],
    () => request(endpoint, input!),
    {
      // A new function at each render, or SWR would never look again once it had been given 0.
      refreshInterval: pollMs && ((latest) => pollMs(latest)),
      dedupingInterval: 0,
      revalidateOnFocus: isLive,
      revalidateOnReconnect: isLive,
      shouldRetryOnError: isPassing,
    },
  );
  return { data, error, retry: () => void mutate() };
}
