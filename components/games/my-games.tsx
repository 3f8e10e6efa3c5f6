"use client";

import { type ReactNode, useState } from "react";
import type { GamePage } from "@/lib/api/games";
import { cardScore, coursePath } from "@/lib/client/games/rounds";
import { fromServer, hasUnsentMoves, isFinished, outcomeOf, type SavedGame } from "@/lib/client/games/saved-game";
import { count, dealTitle, formatScore, formatTime } from "@/lib/client/wording";
import { RULE_NAMES } from "@/lib/engine/rules";
import { SignedOutNotice } from "../account/signed-out-notice";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";
import { useFetched } from "../ui/use-fetched";

type Shelf = "unfinished" | "finished";

const shelfOf = (game: SavedGame): Shelf => (isFinished(game) ? "finished" : "unfinished");

function describeResult(game: SavedGame): string {
  const { status, score, cardsLeft, stockLeft, assisted } = outcomeOf(game);
  if (game.conceded !== null && status !== "lost") return `Conceded, score ${formatScore(cardScore(game)!)}`;
  if (status === "playing") return `${count(cardsLeft, "card")} left, ${stockLeft} in the stock`;
  return `${status === "won" ? "Won" : "Lost"}, score ${formatScore(score)}${assisted ? ", with help" : ""}`;
}

function GameRow({ game }: { game: SavedGame }): ReactNode {
  const when = new Date(game.playedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const details = [
    RULE_NAMES[game.rules],
    dealTitle(game),
    formatTime(game.elapsedMs),
    when,
    hasUnsentMoves(game) && "On this device only",
  ];
  const [href, label] =
    shelfOf(game) === "finished" ? [`/games/${game.id}`, "Review"] : [`/play?game=${game.id}`, "Resume"];
  return (
    <li className="panel flex items-center justify-between gap-3 py-3">
      <div id={game.id} className="min-w-0">
        <strong>{describeResult(game)}</strong>
        <div className="note">{details.filter(Boolean).join(" · ")}</div>
      </div>
      <div className="flex flex-wrap justify-end gap-2">
        <a href={href} className="button" aria-describedby={game.id}>
          {label}
        </a>
        {game.round && (
          <a href={coursePath(game.rules, game.round.course)} className="button" aria-describedby={game.id}>
            Round
          </a>
        )}
      </div>
    </li>
  );
}

export function MyGames(): ReactNode {
  const [shelf, setShelf] = useState<Shelf>("unfinished");
  const [cursors, setCursors] = useState<string[]>([]);
  const { player, trouble } = useSyncState();
  const local = useStartedGames();
  const unsent = local.filter(hasUnsentMoves);
  const query = new URLSearchParams({ status: shelf, ...(cursors.length > 0 && { cursor: cursors.at(-1) }) });
  const { data: page, error } = useFetched<GamePage>(
    player ? `/api/games?${query}` : null,
    `${player?.id} ${unsent.length}`,
  );

  const isLocalOnly = player === null || error !== undefined || (!player && trouble !== null);
  const fetched = (page?.games ?? []).filter(({ id }) => !unsent.some((game) => game.id === id));
  const games = [
    ...(isLocalOnly ? local : cursors.length === 0 ? unsent : []).filter((game) => shelfOf(game) === shelf),
    ...fetched.map((game) => fromServer(game, Date.parse(game.updatedAt))),
  ];

  function show(next: Shelf): void {
    setShelf(next);
    setCursors([]);
  }

  return (
    <div className="grid max-w-2xl gap-4">
      <Segmented
        legend="Show"
        options={{ unfinished: "Unfinished", finished: "Finished" }}
        value={shelf}
        onChange={show}
      />
      <SignedOutNotice />
      {isLocalOnly && player !== null && (
        <p className="note m-0">The site cannot be reached, so these are only the games on this device.</p>
      )}
      {games.length > 0 && (
        <ul className="m-0 grid gap-2">
          {games.map((game) => (
            <GameRow key={game.id} game={game} />
          ))}
        </ul>
      )}
      {games.length === 0 && (page || isLocalOnly) && (
        <p>
          You have no {shelf} games. <a href="/">Go to the table</a>.
        </p>
      )}
      <div className="flex gap-2">
        {cursors.length > 0 && (
          <button type="button" className="button" onClick={() => setCursors(cursors.slice(0, -1))}>
            Newer games
          </button>
        )}
        {page?.next && (
          <button type="button" className="button ml-auto" onClick={() => setCursors([...cursors, page.next!])}>
            Older games
          </button>
        )}
      </div>
    </div>
  );
}
