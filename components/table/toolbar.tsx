import { Flag, Lightbulb, Plus, Redo2, RotateCcw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { statusOf } from "@/lib/engine/position";
import type { Replay } from "@/lib/engine/replay";
import { toolText } from "@/lib/messages/table";
import { usePress } from "../ui/use-press";

const TOOLS = [
  { name: "undo", icon: <Undo2 />, shortcut: "U" },
  { name: "redo", icon: <Redo2 />, shortcut: "Y" },
  { name: "hint", icon: <Lightbulb />, shortcut: "H" },
  { name: "caddie", icon: <Flag />, shortcut: "C" },
  { name: "restart", icon: <RotateCcw />, shortcut: "R" },
  { name: "newGame", icon: <Plus />, shortcut: "N" },
] as const;

type ToolName = (typeof TOOLS)[number]["name"];
export type ToolbarActions = Record<ToolName, () => void>;

function usableTools(replay: Replay): Record<ToolName, boolean> {
  const status = statusOf(replay.step.position);
  const isOpen = status !== "won";
  return {
    undo: isOpen && replay.step.move !== null,
    redo: isOpen && replay.undone !== null,
    hint: isOpen,
    caddie: status === "playing",
    restart: true,
    newGame: true,
  };
}

export function Toolbar({ replay, actions }: { replay: Replay | undefined; actions: ToolbarActions }): ReactNode {
  const pressHandlers = usePress((name: ToolName) => actions[name]());
  const usable = replay && usableTools(replay);
  return (
    <div className="toolbar" role="group" aria-label={toolText.group}>
      {TOOLS.map(({ name, icon, shortcut }) => (
        // Not `disabled`, which would drop the keyboard's focus when the last move is taken back.
        <button
          key={name}
          type="button"
          aria-disabled={!usable?.[name]}
          aria-keyshortcuts={shortcut}
          title={toolText[name].title}
          {...pressHandlers(name)}
        >
          {icon}
          <span>{toolText[name].label}</span>
        </button>
      ))}
    </div>
  );
}
