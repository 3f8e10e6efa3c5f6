import { Flag, Lightbulb, type LucideIcon, Plus, Redo2, RotateCcw, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { statusOf } from "@/lib/engine/position";
import type { Replay } from "@/lib/engine/replay";

export type ToolbarActions = Record<"undo" | "redo" | "hint" | "caddie" | "restart" | "newGame", () => void>;

interface ToolProps {
  icon: LucideIcon;
  label: string;
  shortcut: string;
  title: string;
  usable: boolean;
  onPress(): void;
}

function Tool({ icon: Icon, label, shortcut, title, usable, onPress }: ToolProps): ReactNode {
  // Not `disabled`, which would drop the keyboard's focus when the last move is taken back.
  return (
    <button
      type="button"
      aria-disabled={!usable}
      aria-keyshortcuts={shortcut}
      title={`${title} (${shortcut})`}
      onClick={onPress}
    >
      <Icon size={20} />
      {label}
    </button>
  );
}

export function Toolbar({ replay, actions }: { replay: Replay | undefined; actions: ToolbarActions }): ReactNode {
  const status = replay && statusOf(replay.step.position);
  const isOpen = status !== undefined && status !== "won";
  const lastMove = replay?.step.move ?? null;
  return (
    <div className="toolbar" role="group" aria-label="Game">
      <Tool
        icon={Undo2}
        label="Undo"
        shortcut="U"
        title="Take back a move"
        usable={isOpen && lastMove !== null}
        onPress={actions.undo}
      />
      <Tool
        icon={Redo2}
        label="Redo"
        shortcut="Y"
        title="Play it again"
        usable={isOpen && !!replay?.undone}
        onPress={actions.redo}
      />
      <Tool
        icon={Lightbulb}
        label="Hint"
        shortcut="H"
        title="The winning move, knowing the stock"
        usable={isOpen}
        onPress={actions.hint}
      />
      <Tool
        icon={Flag}
        label="Caddie"
        shortcut="C"
        title="The soundest move, with no peeking"
        usable={status === "playing"}
        onPress={actions.caddie}
      />
      <Tool
        icon={RotateCcw}
        label="Restart"
        shortcut="R"
        title="Start this deal again"
        usable={!!replay}
        onPress={actions.restart}
      />
      <Tool
        icon={Plus}
        label="New Game"
        shortcut="N"
        title="Choose a rule set and deal"
        usable={!!replay}
        onPress={actions.newGame}
      />
    </div>
  );
}
