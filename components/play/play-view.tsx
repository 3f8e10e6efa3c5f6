"use client";

import { type ReactNode, useState } from "react";
import { isRelaxed, offersWrap } from "@/lib/client/table/path";
import { advisedMoves } from "@/lib/client/table/remarks";
import { isOver, type TableState } from "@/lib/client/table/table";
import { tipMoves } from "@/lib/client/table/tips";
import { scoreOf } from "@/lib/engine/position";
import type { Marks } from "../board/scene";
import { Table } from "../table/table";
import { Toolbar } from "../table/toolbar";
import { useKeys } from "../table/use-keys";
import { onDemand } from "../ui/on-demand";
import { useOutline, usePreferences, useReadable } from "../ui/use-readable";
import { playActions, playKeys, playTools, type Prompt } from "./actions";
import { outcomeAt } from "./outcome";
import { PlayCaption } from "./play-caption";
import { PlayScoreboard } from "./play-scoreboard";
import { Results } from "./results";
import { useSeat } from "./use-seat";

const Ending = onDemand(async () => (await import("./ending")).Ending);
const NoGame = onDemand(async () => (await import("./no-game")).NoGame);
const PlayDialog = onDemand(async () => (await import("./play-dialog")).PlayDialog);

/** An ordinary move changes none of these, and so renders nothing. What it does change follows the session itself. */
function outline(state: TableState): unknown[] {
  const { game, advice } = state;
  const lines = [game.lines.length, game.linesSeen];
  return [game.id, game.facts?.best, game.facts?.grade, ...lines, advice, isOver(state) && game, offersWrap(state)];
}

/** The table for the player's own games, with the daily's or the round's results under it, and then `children`. */
export function PlayView({ children }: { children: ReactNode }): ReactNode {
  const seat = useSeat();
  const state = useOutline(seat?.table.state, outline);
  const failure = useReadable(seat?.dealer.failure, null);
  const preferences = usePreferences();
  const offeredTip = useReadable(seat?.tips.current, null);
  const [prompt, setPrompt] = useState<Prompt | null>(null);

  const relaxed = state !== null && isRelaxed(preferences, state.game);
  const tip = preferences.tips === "on" && !(relaxed && offeredTip === "score") ? offeredTip : null;
  const actions = playActions(seat, setPrompt);
  useKeys(playKeys(seat, actions));

  const marksOf = ({ game, replay: { step }, advice }: TableState): Marks => ({
    pointAt: advice ? advisedMoves(advice) : tip ? tipMoves(tip, step.position) : [],
    namesPiles: tip === "fit" || tip === "draw",
    isPerfect: scoreOf(step.position) === game.facts?.best,
  });

  const outcome = state && isOver(state) ? outcomeAt(state) : null;
  const ending = seat && state && <Ending seat={seat} state={state} isRelaxed={relaxed} actions={actions} />;
  return (
    <>
      <Table
        session={seat?.table}
        marksOf={marksOf}
        highlights={relaxed}
        scoreboard={<PlayScoreboard seat={seat} game={state?.game} isRelaxed={relaxed} />}
        obstacle={failure && <NoGame failure={failure} />}
        caption={<PlayCaption seat={seat} state={state} tip={tip} isRelaxed={relaxed} actions={actions} />}
        result={outcome && { outcome, view: ending }}
        tools={<Toolbar source={seat?.table.state} tools={playTools(actions)} />}
      />
      {prompt && seat && state && <PlayDialog prompt={prompt} seat={seat} onClose={() => setPrompt(null)} />}
      <div id="results" className="page">
        {seat && state && <Results seat={seat} />}
        {children}
      </div>
    </>
  );
}
