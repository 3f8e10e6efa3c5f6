"use client";

import { type ReactNode, useState } from "react";
import type { OpenRound } from "@/lib/api/rounds";
import { openRounds } from "@/lib/client/games/rounds";
import { fromServer, hasUnsentMoves, isFinished, type SavedGame } from "@/lib/client/games/saved-game";
import { entriesByDay } from "@/lib/client/history";
import { localDate } from "@/lib/client/local-date";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { dayName } from "@/lib/messages/records";
import { t, texts } from "@/lib/messages/t";
import { SignedOutNotice } from "../account/signed-out-notice";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";
import { GameRow, RoundRow } from "./game-rows";
import { NothingYet } from "./nothing-yet";

type Shelf = NamesUnder<"games.shelves">;

interface GameListProps {
  shelf: Shelf;
  games: SavedGame[];
  rounds: OpenRound[];
}

function GameList({ shelf, games, rounds }: GameListProps): ReactNode {
  if (games.length + rounds.length === 0) return <NothingYet message={t(`games.empty.${shelf}`)} />;
  return [...entriesByDay(games, rounds)].map(([date, entries]) => (
    <section key={date}>
      <h2 className="mt-2 mb-2 text-2xl">{dayName(date, localDate())}</h2>
      <ul className="m-0 grid max-w-none grid-cols-1 gap-2 md:grid-cols-2">
        {entries.map((entry) =>
          "game" in entry ? (
            <GameRow key={entry.game.id} game={entry.game} />
          ) : (
            <RoundRow key={entry.round.id} round={entry.round} />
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
  const local = useStartedGames();
  const status = shelf === "all" ? undefined : shelf;
  const page = useAnswer("GET /api/games", player ? { query: { status, cursor: cursors.at(-1) } } : null);

  const isLocalOnly = player === null || page.error !== undefined || (!player && trouble !== null);
  const unsent = local.filter(hasUnsentMoves);
  const onShelf = (games: SavedGame[]): SavedGame[] =>
    games.filter((game) => !status || isFinished(game) === (status === "finished"));
  // A round that is paused between holes has no unfinished game to list.
  const showsRounds = shelf === "unfinished" && cursors.length === 0;
  const listedRounds = useAnswer("GET /api/me/rounds", player && showsRounds ? {} : null).data?.rounds;
  const rounds = showsRounds ? openRounds(listedRounds ?? [], listedRounds ? unsent : local) : [];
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
        <GameList shelf={shelf} rounds={rounds} games={onShelf(local)} />
      ) : (
        <Loaded answer={page}>
          {({ games }) => (
            <GameList
              shelf={shelf}
              rounds={rounds}
              games={[
                ...(cursors.length === 0 ? onShelf(unsent) : []),
                ...games
                  .filter(({ id }) => !unsent.some((game) => game.id === id))
                  .map((game) => fromServer(game, Date.parse(game.playedAt))),
              ]}
            />
          )}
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
