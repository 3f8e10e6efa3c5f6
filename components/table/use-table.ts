import { useEffect, useState } from "react";
import { type Client, getClient } from "@/lib/client/client";
import { keepFullscreen } from "@/lib/client/fullscreen";
import { preferences } from "@/lib/client/preferences";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { Dealer } from "@/lib/client/table/dealer";
import { soundMove } from "@/lib/client/table/sounds";
import { sourceAt } from "@/lib/client/table/sources";
import { Table } from "@/lib/client/table/table";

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
  const update = (): void => table.setVisible(!document.hidden);
  update();
  document.addEventListener("visibilitychange", update);
  return () => document.removeEventListener("visibilitychange", update);
}

/** The page's table, connected to the browser. Null on the server. */
export function useTable(): Seat | null {
  const [seat] = useState(() => (typeof window === "undefined" ? null : takeSeat()));
  useEffect(() => {
    if (!seat) return;
    const { table, dealer } = seat;
    const stops = [pauseWhenHidden(table), playSounds(table), keepFullscreen(), dealer.start()];
    return () => stops.forEach((stop) => stop());
  }, [seat]);
  return seat;
}
