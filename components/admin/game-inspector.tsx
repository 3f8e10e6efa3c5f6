import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { FramedBoard } from "@/components/board/framed-board";
import { Dialog } from "@/components/ui/dialog";
import type { InspectedGame } from "@/lib/api/admin";
import type { Game } from "@/lib/api/games";
import { request } from "@/lib/client/request";
import { formatScore, formatTime } from "@/lib/client/wording";
import { parseLayout } from "@/lib/engine/layout";
import { replayLog } from "@/lib/engine/replay";
import { RULE_NAMES } from "@/lib/engine/rules";
import { LookupForm } from "./lookup-form";
import { PlayerName } from "./names";
import { Problem } from "./problem";
import { type Changes, useAction, useRemote } from "./use-remote";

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

function OpenedGame({ opened, changes }: { opened: InspectedGame; changes: Changes }): ReactNode {
  const { game, player } = opened;
  const [attempt, setAttempt] = useState(opened.attempt);
  const [confirming, setConfirming] = useState(false);
  const action = useAction(changes);
  const panel = useRef<HTMLDivElement>(null);
  // Opening a game is itself in the audit log.
  const noteOpened = useEffectEvent(changes.note);
  useEffect(() => {
    panel.current?.focus();
    noteOpened();
  }, []);

  function voidResult(): void {
    setConfirming(false);
    action.run(async () =>
      setAttempt((await request<InspectedGame>("POST", `/api/admin/games/${game.id}/void`)).attempt),
    );
  }

  return (
    <div ref={panel} tabIndex={-1} className="panel mt-4 grid max-w-3xl grid-cols-1 gap-3">
      <PlayerName player={player} changes={changes} />
      <div>
        {RULE_NAMES[game.rules]} rules, {game.outcome.status}, score {formatScore(game.outcome.score)}, in{" "}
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
      <Problem>{action.problem}</Problem>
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
  changes: Changes;
}

export function GameInspector({ id, onOpen, changes }: GameInspectorProps): ReactNode {
  const { data, error } = useRemote<InspectedGame>(id && `/api/admin/games/${encodeURIComponent(id)}`);
  return (
    <section aria-label="Games">
      <h2>Games</h2>
      <LookupForm label="Game id" action="Open game" onSubmit={onOpen} />
      <Problem>{error?.message}</Problem>
      {data && !error && <OpenedGame key={data.game.id} opened={data} changes={changes} />}
    </section>
  );
}
