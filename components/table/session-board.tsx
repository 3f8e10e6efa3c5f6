import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Play, Playable } from "@/lib/client/table/session";
import { type BoardView, boardViewOf } from "@/lib/engine/board-view";
import type { CardMove } from "@/lib/engine/move";
import type { Step } from "@/lib/engine/replay";
import { Board } from "../board/board";
import type { Marks, Scene } from "../board/scene";
import { useCues } from "./use-cues";

export interface SessionBoardProps<State extends Play> {
  /** Undefined on the server. */
  session: Playable<State> | undefined;
  /** Whether the cards are only a picture just now. */
  isLocked?: boolean;
  viewOf?(step: Step): BoardView;
  marksOf?(state: State): Marks;
}

/** A session's cards, with their sounds and their buzz. It follows the session without rendering. */
export function SessionBoard<State extends Play>({
  session,
  isLocked,
  viewOf = boardViewOf,
  marksOf,
}: SessionBoardProps<State>): ReactNode {
  const cue = useCues();
  const giveCue = useEffectEvent((state: State) => cue(state, !!marksOf?.(state).isPerfect));
  useEffect(() => session?.onMessage(giveCue), [session]);

  function scene(): Scene | null {
    const state = session?.state.get();
    if (!state?.replay) return null;
    const { replay, message } = state;
    return {
      ...marksOf?.(state),
      view: viewOf(replay.step),
      deal: session!.dealOf(state),
      isFresh: replay.log === "" && session!.dealOf(state) !== null,
      refusal: message.code === "illegal" ? (message as typeof message & { move: CardMove }) : undefined,
    };
  }
  return <Board scene={scene} source={session?.state} onMove={isLocked ? undefined : (move) => session?.move(move)} />;
}
