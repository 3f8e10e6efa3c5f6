import type { Move } from "../../engine/move";
import { refusalOf } from "../../engine/refusal";
import { applyMove, type Replay } from "../../engine/replay";
import { Observable, type Readable } from "../observable";
import type { BoardRemark, Reading } from "./remarks";

/** The last thing that a table said. Its serial tells it from the same thing said again. */
export type Message<Said = { code: string }> = (Said | BoardRemark) & { serial: number };

export interface Play<Said = { code: string }> {
  /** Null while there are no cards to show. */
  replay: Replay | null;
  message: Message<Said>;
}

/** What a table needs of a session. */
export interface Playable<State extends Play = Play> {
  readonly state: Readable<State | null>;
  move(move: Move): void;
  say(remark: Reading): void;
  dealOf(state: State): string | number | null;
  onMessage(listener: (state: State) => void): () => void;
}

/**
 * Play on one board, wherever it is: every tap, drag and key comes to `move`. A kind of session has a policy, which
 * says what may be tried, and a transport, which takes a legal move wherever it must go.
 */
export abstract class Session<Said extends { code: string }, State extends Play<Said>> implements Playable<State> {
  readonly state = new Observable<State | null>(null);
  private serial = 0;

  /** Changes when other cards are dealt. Null for a session that begins in mid-game, with no dealing. */
  abstract dealOf(state: State): string | number | null;

  /** The policy. It may `say` why a move is turned down. */
  protected abstract admits(move: Move, state: State): boolean;

  /** The transport. It shows `replay`, now or when it may. */
  protected abstract carry(replay: Replay, move: Move): void;

  move(move: Move): void {
    const asked = this.state.get();
    if (!asked?.replay || !this.admits(move, asked)) return;
    // Read again, since a policy may have set the cards back.
    const before = this.state.get()!.replay!;
    const replay = applyMove(before, move);
    if (replay) this.carry(replay, move);
    else this.say({ code: "illegal", move, refusal: refusalOf(before.step.position, move) });
  }

  say(remark: Said | BoardRemark): void {
    const state = this.state.get();
    if (state) this.state.set({ ...state, message: this.message(remark) });
  }

  /** Calls back once for each new thing said. Gives a function that stops. */
  onMessage(listener: (state: State) => void): () => void {
    let heard = this.serial;
    return this.state.subscribe(() => {
      const state = this.state.get();
      if (!state || state.message.serial === heard) return;
      heard = state.message.serial;
      listener(state);
    });
  }

  protected message(remark: Said | BoardRemark): Message<Said> {
    return { ...remark, serial: ++this.serial };
  }
}
