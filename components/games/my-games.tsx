"use client";

import { type ReactNode, useState } from "react";
import type { OpenRound } from "@/lib/api/rounds";
import { descriptorOf } from "@/lib/client/games/kinds";
import { cardScore, coursePath, openRounds } from "@/lib/client/games/rounds";
import {
  firstScore,
  fromServer,
  hasUnsentMoves,
  isFinished,
  outcomeOf,
  type SavedGame,
} from "@/lib/client/games/saved-game";
import { kindOf } from "@/lib/engine/game-kind";
import { RULE_NAMES } from "@/lib/messages/cards";
import { formatMoment, formatTime } from "@/lib/messages/format";
import { gameTitle } from "@/lib/messages/kinds";
import { gamesText as text } from "@/lib/messages/records";
import { SignedOutNotice } from "../account/signed-out-notice";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Rich } from "../ui/rich";
import { Segmented } from "../ui/segmented";
import { useStartedGames, useSyncState } from "../ui/use-client";

type Shelf = "unfinished" | "finished";

const shelfOf = (game: SavedGame): Shelf => (isFinished(game) ? "finished" : "unfinished");

function describeResult(game: SavedGame): string {
  const outcome = outcomeOf(game);
  if (game.conceded !== null && outcome.status !== "won") return text.conceded(cardScore(game)!);
  return text.result(outcome, game.lines.length > 1);
}

function GameRow({ game }: { game: SavedGame }): ReactNode {
  const [first, { status, score }] = [firstScore(game), outcomeOf(game)];
  const details = [
    first !== null && (status === "playing" || first !== score) && text.firstEnding(first),
    RULE_NAMES[game.rules],
    gameTitle(kindOf(game), game.number),
    formatTime(game.elapsedMs),
    formatMoment(game.playedAt),
    hasUnsentMoves(game) && text.unsent,
  ];
  const [href, label] = isFinished(game) ? [`/games/${game.id}`, text.review] : [`/play?game=${game.id}`, text.resume];
  const { seriesPath } = descriptorOf(game);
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
        {seriesPath && (
          <a href={seriesPath} className="button" aria-describedby={game.id}>
            {text.round}
          </a>
        )}
      </div>
    </li>
  );
}

function RoundRow({ round: { id, rules, course, scores, playedAt } }: { round: OpenRound }): ReactNode {
  return (
    <li className="panel flex items-center justify-between gap-3 py-3">
      <div id={id} className="min-w-0">
        <strong>{text.roundAt(scores.findLastIndex((score) => score !== null) + 2)}</strong>
        <div className="note">{[RULE_NAMES[rules], formatMoment(playedAt)].join(" · ")}</div>
      </div>
      <a href={coursePath(rules, course)} className="button" aria-describedby={id}>
        {text.resume}
      </a>
    </li>
  );
}

function GameList({ shelf, games, rounds }: { shelf: Shelf; games: SavedGame[]; rounds: OpenRound[] }): ReactNode {
  if (games.length + rounds.length === 0) {
    return (
      <p>
        <Rich text={text.empty[shelf]} links={{ table: "/" }} />
      </p>
    );
  }
  return (
    <ul className="m-0 grid gap-2">
      {rounds.map((round) => (
        <RoundRow key={round.id} round={round} />
      ))}
      {games
        .filter((game) => !rounds.some(({ id }) => id === game.round?.id))
        .map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
    </ul>
  );
}

export function MyGames(): ReactNode {
  const [shelf, setShelf] = useState<Shelf>("unfinished");
  const [cursors, setCursors] = useState<string[]>([]);
  const { player, trouble } = useSyncState();
  const local = useStartedGames();
  const page = useAnswer("GET /api/games", player ? { query: { status: shelf, cursor: cursors.at(-1) } } : null);

  const isLocalOnly = player === null || page.error !== undefined || (!player && trouble !== null);
  const unsent = local.filter(hasUnsentMoves);
  const onShelf = (games: SavedGame[]): SavedGame[] => games.filter((game) => shelfOf(game) === shelf);
  const showsRounds = shelf === "unfinished" && cursors.length === 0;
  const listedRounds = useAnswer("GET /api/me/rounds", player && showsRounds ? {} : null).data?.rounds;
  const rounds = showsRounds ? openRounds(listedRounds ?? [], listedRounds ? unsent : local) : [];
  const next = isLocalOnly ? null : page.data?.next;

  function show(next: Shelf): void {
    setShelf(next);
    setCursors([]);
  }

  return (
    <div className="grid max-w-2xl gap-4">
      <Segmented legend={text.show} options={text.shelves} value={shelf} onChange={show} />
      <SignedOutNotice />
      {isLocalOnly && player !== null && <p className="note m-0">{text.localOnly}</p>}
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
          <button type="button" className="button" onClick={() => setCursors(cursors.slice(0, -1))}>
            {text.newer}
          </button>
        )}
        {next && (
          <button type="button" className="button ml-auto" onClick={() => setCursors([...cursors, next])}>
            {text.older}
          </button>
        )}
      </div>
    </div>
  );
}
