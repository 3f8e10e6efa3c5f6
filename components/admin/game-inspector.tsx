import { type ReactNode, useEffect, useRef, useState } from "react";
import type { InspectedGame } from "@/lib/api/admin";
import type { Game } from "@/lib/api/games";
import { request } from "@/lib/client/api/request";
import { parseLayout } from "@/lib/engine/layout";
import { replayLog } from "@/lib/engine/replay";
import { ruleName } from "@/lib/messages/cards";
import { formatScore, formatTime } from "@/lib/messages/formats";
import { FramedBoard } from "../board/framed-board";
import { Loaded } from "../data/loaded";
import { useAction } from "../data/use-action";
import { useAnswer } from "../data/use-answer";
import { Dialog } from "../ui/dialog";
import { LookupForm } from "./lookup-form";
import { PlayerName } from "./names";

function Playback({ game: { rules, layout, lines } }: { game: Game }): ReactNode {
  const line = lines[lines.length - 1];
  const [moves, setMoves] = useState(0);
  return (
    <>
      <FramedBoard label="The game" step={replayLog(rules, parseLayout(layout), line.slice(0, moves)).step} />
      <label className="eyebrow">
        Move {moves} of {line.length}
        <input
          type="range"
          className="slider"
          max={line.length}
          value={moves}
          onChange={({ target }) => setMoves(target.valueAsNumber)}
        />
      </label>
    </>
  );
}

function OpenedGame({ opened }: { opened: InspectedGame }): ReactNode {
  const { game } = opened;
  // The name can be hidden or shown elsewhere on the page, and fetching the game again would be logged.
  const player = useAnswer("GET /api/admin/players/{id}", { params: { id: opened.player.id } }).data ?? opened.player;
  const [attempt, setAttempt] = useState(opened.attempt);
  const [confirming, setConfirming] = useState(false);
  const action = useAction();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.focus(), []);

  function voidResult(): void {
    setConfirming(false);
    void action.run(async () =>
      setAttempt((await request("POST /api/admin/games/{id}/void", { params: { id: game.id } })).attempt),
    );
  }

  return (
    <div ref={panel} tabIndex={-1} className="panel mt-4 grid max-w-3xl grid-cols-1 gap-3">
      <PlayerName player={player} />
      <div>
        {ruleName(game.rules)} rules, {game.outcome.status}, score {formatScore(game.outcome.score)}, in{" "}
        {formatTime(game.elapsedMs)}
        {game.outcome.assisted && ", with help"}.{" "}
        {game.daily && `The daily of ${game.daily}: ${attempt?.state ?? "practice"}.`}
      </div>
      <Playback game={game} />
      {game.lines.map((line) => (
        <code key={line} className="break-all">
          {line}
        </code>
      ))}
      {attempt?.state === "ranked" && (
        <button type="button" className="button danger justify-self-start" onClick={() => setConfirming(true)}>
          Void this result
        </button>
      )}
      {confirming && (
        <Dialog title="Void this result?" onClose={() => setConfirming(false)}>
          <p>It leaves the leaderboard for good, and the player gets no second attempt. The game itself is kept.</p>
          <button type="button" className="button danger" onClick={voidResult}>
            Void it
          </button>
        </Dialog>
      )}
    </div>
  );
}

interface GameInspectorProps {
  id: string | null;
  onOpen(id: string): void;
}

export function GameInspector({ id, onOpen }: GameInspectorProps): ReactNode {
  const isId = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(id ?? "");
  const opened = useAnswer("GET /api/admin/games/{id}", id && isId ? { params: { id } } : null);
  return (
    <section aria-label="Games">
      <h2>Games</h2>
      <LookupForm label="Game id" action="Open game" onSubmit={onOpen} />
      {id && !isId && (
        <p role="alert" className="problem">
          That is not a game’s id. Copy it from the end of the address of the game’s review.
        </p>
      )}
      {isId && <Loaded answer={opened}>{(data) => <OpenedGame key={data.game.id} opened={data} />}</Loaded>}
    </section>
  );
}
