import { type ReactNode, useMemo } from "react";
import { type SaveStatus, saveStatus } from "@/lib/client/games/save-status";
import type { Readable } from "@/lib/client/observable";
import { t } from "@/lib/messages/table";
import { setAttribute, setText } from "../ui/dom";
import { Icon } from "../ui/icon";
import { useLive } from "../ui/use-live";
import type { Seat } from "./use-seat";
import { describeSaveStatus } from "./wording";

const ICONS = { saved: "saved", saving: "saving", "on-device": "offline", "not-saved": "warning" } as const;

const statusAt = ({ table, client: { sync, library } }: Seat): Readable<SaveStatus | null> => ({
  get() {
    const game = table.state.get()?.game;
    return game ? saveStatus(game, sync.state.get(), library.isStoring) : null;
  },
  subscribe(listener) {
    const stops = [table.state.subscribe(listener), sync.state.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  },
});

/** Where the game's moves are kept. It changes at most moves, so it does that without rendering. */
export function SaveIndicator({ seat }: { seat: Seat }): ReactNode {
  const source = useMemo(() => statusAt(seat), [seat]);
  const button = useLive<SaveStatus | null, HTMLButtonElement>(source, (element, status) => {
    setAttribute(element, "hidden", !status);
    if (!status) return;
    setAttribute(element, "data-trouble", "obstacle" in status);
    setAttribute(element, "title", describeSaveStatus(status));
    Object.keys(ICONS).forEach((code, index) =>
      setAttribute(element.children[index], "data-unused", code !== status.code),
    );
    setText(element.lastElementChild!, t(`save.labels.${status.code}`));
  });
  return (
    <button
      ref={button}
      type="button"
      className="save-indicator"
      hidden
      onClick={() => seat.table.say({ code: "save-status", status: source.get()! })}
    >
      {Object.values(ICONS).map((name) => (
        <Icon key={name} name={name} size={15} />
      ))}
      <span />
    </button>
  );
}
