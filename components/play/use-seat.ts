import { useEffect, useState } from "react";
import { type Client, getClient } from "@/lib/client/client";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { Observable } from "@/lib/client/observable";
import { preferences } from "@/lib/client/preferences";
import { browserStorage } from "@/lib/client/storage";
import { Dealer } from "@/lib/client/table/dealer";
import { sourceAt } from "@/lib/client/table/sources";
import { Table } from "@/lib/client/table/table";
import { Tips } from "@/lib/client/table/tips";
import type { Move } from "@/lib/engine/move";
import { openModals } from "../ui/modal";
import { askWithWords } from "./late-help";

const FOLLOW_EVERY_MS = 5000;

/** What the table knows of a challenge that is being played on it. */
export interface TableChallenge {
  /** For the scoreboard, given the game's own. */
  title(own: string): string;
  details: string;
  /** Whether a move would mark the result as helped. */
  isMarkedBy(game: SavedGame, move: Move): boolean;
}

export interface Seat {
  client: Client;
  table: Table;
  dealer: Dealer;
  tips: Tips;
  /** Games that the server has said it will not rank, so that help costs them nothing. */
  unranked: Set<string>;
  /** Games on a past daily whose catch-up medal could still be won or bettered. */
  catchingUp: Set<string>;
  /** Set by its panel, which is not in the first load. */
  challenge: Observable<TableChallenge | null>;
}

function takeSeat(): Seat {
  const client = getClient();
  const table = new Table(client.library, askWithWords);
  const dealer = new Dealer(table, client, sourceAt(new URL(location.href)));
  const challenge = new Observable<TableChallenge | null>(null);
  const tips = new Tips(browserStorage);
  return { client, table, dealer, tips, unranked: new Set(), catchingUp: new Set(), challenge };
}

function giveTips({ client, table, tips }: Seat): () => void {
  let wanted = preferences.get().tips;
  const stops = [
    table.onMessage(({ replay: { step }, message: { code } }) => {
      if (code === "moved" || code === "went-back") tips.moved(step);
      else if (code === "opened" || code === "played-last" || code === "caught-up")
        tips.open(step, client.library.all().some(isStarted));
    }),
    preferences.subscribe(() => {
      const step = table.state.get()?.replay.step;
      if (step && wanted === "off" && preferences.get().tips === "on") tips.startOver(step);
      wanted = preferences.get().tips;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function pauseWhenHidden(table: Table): () => void {
  const update = (): void => table.setVisible(!document.hidden && openModals.get() === 0);
  update();
  document.addEventListener("visibilitychange", update);
  const stop = openModals.subscribe(update);
  return () => {
    document.removeEventListener("visibilitychange", update);
    stop();
  };
}

/** A table can be in sight without having the focus, as on a second screen, while the game goes on elsewhere. */
function followWhileIdle({ client, dealer }: Seat): () => void {
  let timer: ReturnType<typeof setInterval>;
  function restart(): void {
    clearInterval(timer);
    timer = setInterval(() => !document.hidden && dealer.lookElsewhere(), FOLLOW_EVERY_MS);
  }
  restart();
  const stop = client.library.games.subscribe(restart);
  return () => {
    clearInterval(timer);
    stop();
  };
}

/** The page's table, connected to the browser. Null on the server. */
export function useSeat(): Seat | null {
  const [seat] = useState(() => (typeof window === "undefined" ? null : takeSeat()));
  useEffect(() => {
    if (!seat) return;
    const { table, dealer } = seat;
    const stops = [pauseWhenHidden(table), followWhileIdle(seat), giveTips(seat), dealer.start()];
    return () => stops.forEach((stop) => stop());
  }, [seat]);
  return seat;
}
