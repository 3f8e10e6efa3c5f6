"use client";

import { type ReactNode, useState } from "react";
import { fromServer, type SavedGame } from "@/lib/client/games/saved-game";
import { gamesByDay } from "@/lib/client/history";
import { localDate } from "@/lib/client/local-date";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { dayName } from "@/lib/messages/records";
import { t, texts } from "@/lib/messages/t";
import { SignedOutNotice } from "../records/signed-out-notice";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Segmented } from "../ui/segmented";
import { useGames, useSyncState } from "../ui/use-client";
import { GameRow, RoundRow } from "../records/game-rows";
import { NothingYet } from "../records/nothing-yet";

type Shelf = NamesUnder<"games.shelves">;

function GameList({ shelf, days }: { shelf: Shelf; days: Map<string, SavedGame[]> }): ReactNode {
  if (days.size === 0) return <NothingYet message={t(`games.empty.${shelf}`)} />;
  return [...days].map(([date, games]) => (
    <section key={date}>
      <h2 className="mt-2 mb-2 text-2xl">{dayName(date, localDate())}</h2>
      <ul className="m-0 grid max-w-none grid-cols-1 gap-2 md:grid-cols-2">
        {games.map((game) =>
          game.round ? (
            <RoundRow key={game.round.id} latest={game} round={game.round} />
          ) : (
            <GameRow key={game.id} game={game} />
          ),
        )}
      </ul>
    </section>
  ));
}

export function MyGames(): ReactNode {
  const [shelf, setShelf] = useState<Shelf>("all");
  const [cursors, setCursors] = useState<string[]>([]);
  const { player, trouble } = useSyncState();
  const local = [...useGames().values()];
  const status = shelf === "all" ? undefined : shelf;
  const page = useAnswer(
    "GET /api/games",
    player ? { query: { status, rounds: "whole", cursor: cursors.at(-1) } } : null,
  );

  const isLocalOnly = player === null || page.error !== undefined || (!player && trouble !== null);
  const next = isLocalOnly ? null : page.data?.next;

  function show(next: Shelf): void {
    setShelf(next);
    setCursors([]);
  }

  function turnTo(pages: string[]): void {
    setCursors(pages);
    scrollTo(0, 0);
  }

  return (
    <div className="grid gap-4">
      <div className="grid gap-2 md:grid-cols-2">
        <Segmented legend={t("games.show")} options={texts("games.shelves")} value={shelf} onChange={show} />
      </div>
      <SignedOutNotice />
      {isLocalOnly && player !== null && <p className="note m-0">{t("games.localOnly")}</p>}
      {isLocalOnly ? (
        <GameList shelf={shelf} days={gamesByDay({ status, local })} />
      ) : (
        <Loaded answer={page}>
          {(sent) => {
            const games = sent.games.map((game) => fromServer(game, Date.parse(game.playedAt)));
            return (
              <GameList
                shelf={shelf}
                days={gamesByDay({ status, local, page: { games, isFirst: cursors.length === 0 } })}
              />
            );
          }}
        </Loaded>
      )}
      <div className="flex gap-2">
        {cursors.length > 0 && (
          <button type="button" className="button" onClick={() => turnTo(cursors.slice(0, -1))}>
            {t("games.newer")}
          </button>
        )}
        {next && (
          <button type="button" className="button ml-auto" onClick={() => turnTo([...cursors, next])}>
            {t("games.older")}
          </button>
        )}
      </div>
    </div>
  );
}
