import { useEffect, useState } from "react";
import { type Client, getClient } from "@/lib/client/client";
import { keepFullscreen } from "@/lib/client/fullscreen";
import { preferences } from "@/lib/client/preferences";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { Dealer } from "@/lib/client/table/dealer";
import { soundMove } from "@/lib/client/table/sounds";
import { sourceAt } from "@/lib/client/table/sources";
import { Table } from "@/lib/client/table/table";
import { openModals } from "../ui/dialog";

const FOLLOW_EVERY_MS = 5000;

export interface Seat {
  client: Client;
  table: Table;
  dealer: Dealer;
}

function takeSeat(): Seat {
  const client = getClient();
  const table = new Table(client.library, askSolver);
  return { client, table, dealer: new Dealer(table, client, sourceAt(new URL(location.href))) };
}

function playSounds(table: Table): () => void {
  let sounded = 0;
  return table.state.subscribe(() => {
    const state = table.state.get();
    if (!state || state.message.serial === sounded) return;
    sounded = state.message.serial;
    if (preferences.get().sound === "on") soundMove(state);
  });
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
export function useTable(): Seat | null {
  const [seat] = useState(() => (typeof window === "undefined" ? null : takeSeat()));
  useEffect(() => {
    if (!seat) return;
    const { table, dealer } = seat;
    const stops = [pauseWhenHidden(table), followWhileIdle(seat), playSounds(table), keepFullscreen(), dealer.start()];
    return () => stops.forEach((stop) => stop());
  }, [seat]);
  return seat;
}
