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
import { type Answer, useAnswer } from "../data/use-answer";
import { Segmented } from "../ui/segmented";
import { useGames, useSyncState } from "../ui/use-client";
import { GameRow, RoundRow } from "../records/game-rows";
import { NothingYet } from "../records/nothing-yet";

type Shelf = NamesUnder<"games.shelves">;

const LATEST_GAMES = 4;

function Rows({ games }: { games: SavedGame[] }): ReactNode {
  return (
    <ul className="m-0 grid max-w-none grid-cols-1 gap-2 md:grid-cols-2">
      {games.map((game) =>
        game.round ? (
          <RoundRow key={game.round.id} latest={game} round={game.round} />
        ) : (
          <GameRow key={game.id} game={game} />
        ),
      )}
    </ul>
  );
}

interface GamesPage {
  days: Answer<Map<string, SavedGame[]>>;
  /** The cursor of the page after it. */
  next?: string | null;
  isOffline: boolean;
}

/** A page of the server's list, with this device's unsent games. Without the server, it is all of this device's. */
function useGamesPage(shelf: Shelf, cursor?: string): GamesPage {
  const { player, trouble } = useSyncState();
  const local = [...useGames().values()];
  const status = shelf === "all" ? undefined : shelf;
  const answer = useAnswer("GET /api/games", player ? { query: { status, rounds: "whole", cursor } } : null);
  if (player === null || answer.error || (!player && trouble))
    return { days: { ...answer, error: undefined, data: gamesByDay({ status, local }) }, isOffline: player !== null };

  const games = answer.data?.games.map((game) => fromServer(game, Date.parse(game.playedAt)));
  const data = games && gamesByDay({ status, local, page: { games, isFirst: !cursor } });
  return { days: { ...answer, data }, next: answer.data?.next, isOffline: false };
}

export function LatestGames(): ReactNode {
  return (
    <Loaded answer={useGamesPage("all").days}>
      {(days) =>
        days.size === 0 ? (
          <p className="panel m-0">{t("games.empty.all")}</p>
        ) : (
          <>
            <Rows games={[...days.values()].flat().slice(0, LATEST_GAMES)} />
            <a href="/games" className="button justify-self-start">
              {t("games.seeAll")}
            </a>
          </>
        )
      }
    </Loaded>
  );
}

function GameList({ shelf, days }: { shelf: Shelf; days: Map<string, SavedGame[]> }): ReactNode {
  if (days.size === 0) return <NothingYet message={t(`games.empty.${shelf}`)} />;
  return [...days].map(([date, games]) => (
    <section key={date}>
      <h2 className="mt-2 mb-2 text-2xl">{dayName(date, localDate())}</h2>
      <Rows games={games} />
    </section>
  ));
}

export function MyGames(): ReactNode {
  const [shelf, setShelf] = useState<Shelf>("all");
  const [cursors, setCursors] = useState<string[]>([]);
  const { days, next, isOffline } = useGamesPage(shelf, cursors.at(-1));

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
      {isOffline && <p className="note m-0">{t("games.localOnly")}</p>}
      <Loaded answer={days}>{(data) => <GameList shelf={shelf} days={data} />}</Loaded>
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
