import { useEffect, useState } from "react";
import type { OwnMistake, Puzzle } from "@/lib/api/coach";
import { getAccount } from "@/lib/client/account";
import { request, type RequestError } from "@/lib/client/api/request";
import type { PuzzleChoice } from "@/lib/client/puzzles";
import type { Answer } from "../data/use-answer";

const POLL_MS = 700;

export type Posed = Puzzle | NonNullable<OwnMistake["puzzle"]>;
type Offer = { puzzle: Posed | null; pending: number };

async function ask({ rules, theme, isOwn }: PuzzleChoice): Promise<Offer> {
  const { id: as } = await getAccount().becomePlayer();
  if (isOwn) return request("GET /api/me/mistake", { as, query: { rules } });
  return {
    puzzle: await request("GET /api/puzzles/next", { as, query: { rules, theme, resume: "true" } }),
    pending: 0,
  };
}

/** Unlike `useAnswer`, this keeps no old answers and never asks unprompted. Once one is answered, `retry` gets the next. */
export function usePuzzle(choice: PuzzleChoice): Answer<Offer> {
  const [turn, setTurn] = useState(0);
  const [latest, setLatest] = useState<{ choice: PuzzleChoice; turn: number; data?: Offer; error?: RequestError }>();

  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      while (isWanted) {
        const data = await ask(choice);
        if (isWanted) setLatest({ choice, turn, data });
        if (data.puzzle || data.pending === 0) return;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      }
    }
    load().catch((error: RequestError) => isWanted && setLatest({ choice, turn, error }));
    return () => void (isWanted = false);
  }, [choice, turn]);

  const { data, error } = latest?.choice === choice && latest.turn === turn ? latest : ({} as Partial<Answer<Offer>>);
  return { data, error, retry: () => setTurn(turn + 1) };
}
