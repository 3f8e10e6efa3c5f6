import type { Match } from "@/lib/api/matches";
import { parseCard, rankOf } from "@/lib/engine/card";
import { fits } from "@/lib/engine/rules";
import type { Visitor } from "./visitor";
import type { TestSite } from "./site";

const rank = (code: string) => rankOf(parseCard(code)!);

/** The first column that fits, or else a draw. */
export function simpleMove({ rules, you }: Pick<Match, "rules" | "you">) {
  const column = you!.columns.findIndex(
    (cards) => cards.length > 0 && fits(rules, rank(you!.waste), rank(cards.at(-1)!)),
  );
  return column < 0 ? "d" : String(column + 1);
}

export const you = (match: Match) => match.players.find(({ isYou }) => isYou)!;

/** Plays the present hole to its end, and gives the last answer with the log that was sent. */
export async function playHole(from: Match, send: (hole: number, moves: string) => Promise<Match>) {
  let [match, log] = [from, from.you?.moves ?? ""];
  while (you(match).scores[from.hole - 1] === null) match = await send(from.hole, (log += simpleMove(match)));
  return { match, log };
}

export const cardsIn = (answer: unknown) => new Set(JSON.stringify(answer).match(/(?<=[" ])[A2-9TJQK][CDHS](?=[" ])/g));

/** Opens a match's stream. `hear` is given each event, and `ended` says whether the server closed it cleanly. */
export async function openEvents(
  url: string,
  player: Pick<Visitor, "cookie">,
  id: string,
  hear?: (match: Match) => void,
) {
  const closing = new AbortController();
  const response = await fetch(`${url}/api/matches/${id}/events`, {
    headers: { cookie: player.cookie() },
    signal: closing.signal,
  });
  const events: Match[] = [];
  async function read() {
    let text = "";
    const decoder = new TextDecoder();
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      const parts = (text + decoder.decode(chunk, { stream: true })).split("\n\n");
      text = parts.pop()!;
      for (const part of parts.filter((part) => part.startsWith("data: ")))
        (hear ?? ((match) => events.push(match)))(JSON.parse(part.slice(6)));
    }
  }
  const ended = read().then(
    () => "cleanly",
    () => "broken",
  );
  return { headers: response.headers, events, ended, close: () => closing.abort() };
}

/** Moves every running limit in the matches that `which` picks. Like any change it is a new revision, which pages hear of. */
export const setLimits = (site: TestSite, seconds: number, which = "true") =>
  site.sql(`
    UPDATE matches SET revision = revision + 1 WHERE ${which};
    UPDATE match_seats SET "dueAt" = now() + interval '${seconds} seconds'
      WHERE "dueAt" IS NOT NULL AND bot IS NULL AND "matchId" IN (SELECT id FROM matches WHERE ${which});
    SELECT pg_notify('golf', id || ' ' || revision) FROM matches WHERE ${which}`);
