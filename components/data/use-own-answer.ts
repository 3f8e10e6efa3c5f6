import { useState } from "react";
import type { AnswerOf, InputOf } from "@/lib/api/endpoints";
import { useSyncState } from "../ui/use-client";
import { type Answer, type Read, useAnswer } from "./use-answer";

/** Reads a route that needs a player, once it is known that there is one. A visitor who is nobody yet is not asked about. */
export function useOwnAnswer<Name extends Read>(
  endpoint: Name,
  input: InputOf<Name> | null,
  pollMs?: () => number,
): Answer<AnswerOf<Name>> & { isNobody: boolean } {
  const { player, trouble } = useSyncState();
  // In trouble it is asked all the same, for the sake of its failure.
  return { ...useAnswer(endpoint, player || trouble ? input : null, pollMs), isNobody: player === null && !trouble };
}

/** Keeps the last answer on show while one to another question is on its way. */
export function useKept<Data>(data: Data | undefined): Data | undefined {
  const [kept, keep] = useState(data);
  if (data !== undefined && data !== kept) keep(data);
  return data ?? kept;
}
