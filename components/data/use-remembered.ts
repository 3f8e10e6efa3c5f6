import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { AnswerOf, InputOf } from "@/lib/api/endpoints";
import { remembered } from "@/lib/client/remembered";
import { useSyncState } from "../ui/use-client";
import { never } from "../ui/use-readable";
import type { Read } from "./use-answer";
import { useOwnAnswer } from "./use-own-answer";

/** As `useOwnAnswer`, but until the server answers, and offline, it gives the answer last kept under `key`. */
export function useRemembered<Name extends Read>(
  endpoint: Name,
  input: InputOf<Name> | null,
  key: string,
): ReturnType<typeof useOwnAnswer<Name>> {
  const answer = useOwnAnswer(endpoint, input);
  const state = useSyncState();
  const [{ data }, player] = [answer, state.player?.id];
  useEffect(() => {
    if (data && player) remembered.write(key, player, data);
  }, [key, player, data]);
  const isRunning = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const kept = useMemo(
    () => (isRunning && state.player !== null ? (remembered.read(key) as AnswerOf<Name> | undefined) : undefined),
    [key, isRunning, state],
  );
  return { ...answer, data: data ?? kept };
}
