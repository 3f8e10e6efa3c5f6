import { useEffectEvent, useLayoutEffect } from "react";
import { preferences } from "@/lib/client/preferences";
import type { Playable } from "@/lib/client/table/session";
import { COLUMNS } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";

export type KeyActions = Record<string, (() => void) | undefined>;

/** The keys that play a board, and read it out. */
export function boardKeys(session: Pick<Playable, "move" | "say"> | undefined): KeyActions {
  const draw = (): void => session?.move("d");
  const columnKeys = COLUMNS.flatMap((column) => [
    [columnMove(column), () => session?.move(columnMove(column))],
    [`shift+${columnMove(column)}`, () => session?.say({ code: "read-column", column })],
  ]);
  return {
    ...Object.fromEntries(columnKeys),
    d: draw,
    space: draw,
    u: () => session?.move("u"),
    e: () => session?.say({ code: "read-exposed" }),
    w: () => session?.say({ code: "read-waste" }),
  };
}

/** "3", "shift+3", "d", "?" or "space". */
function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === " ") return "space";
  // Digits go by position, since what their keys type differs between keyboards. So do letters of other alphabets.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && key !== "?") return `${shiftKey ? "shift+" : ""}${digit}`;
  return ((/^[^ -~]$/.test(key) && /^Key(\w)$/.exec(code)?.[1]) || key).toLowerCase();
}

/** The name of the action that a key asks for, if any. Ctrl and Cmd are alike on every system. */
function shortcutOf(event: KeyboardEvent): string | null {
  const name = keyName(event);
  if (event.altKey) return null;
  if (!event.ctrlKey && !event.metaKey) return preferences.get().keys === "on" ? name : null;
  if (name === "z") return event.shiftKey ? "y" : "u";
  return name === "y" && event.ctrlKey ? "y" : null;
}

/** A button pressed with the mouse must not keep the focus, or Space would press it again instead of drawing. */
function leaveFocusOff(event: MouseEvent): void {
  const target = event.target as Element;
  if (!target.closest(":is(.table-layout, .site-header) button") || target.closest("dialog")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Runs an action for each shortcut, once however long the key is held. */
export function useKeys(actions: KeyActions): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as HTMLElement;
    if (document.querySelector("dialog[open]") || target.closest("input, textarea, select")) return;
    if (event.repeat && event.key === "Enter") event.preventDefault();

    const name = shortcutOf(event);
    if (name === null) return;
    // Space presses whichever control has the focus, and scrolls on once the table is out of view.
    if (name === "space" && (target.closest("button, a, summary") || scrollY > innerHeight / 2)) return;
    const action = actions[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });

  // Before the paint: on a busy device, a key could otherwise reach a board that shows but is not yet listening.
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    addEventListener("mousedown", leaveFocusOff);
    return () => {
      removeEventListener("keydown", onKeyDown);
      removeEventListener("mousedown", leaveFocusOff);
    };
  }, []);
}
