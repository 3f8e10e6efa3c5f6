import { Flag, Lightbulb, type LucideIcon, Plus, Redo2, RotateCcw, Undo2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { statusOf } from "@/lib/engine/position";
import type { Replay } from "@/lib/engine/replay";
import { t } from "@/lib/messages/table";
import { usePress } from "../ui/use-press";

const TOOLS = [
  { name: "undo", Icon: Undo2, shortcut: "U" },
  { name: "redo", Icon: Redo2, shortcut: "Y" },
  { name: "hint", Icon: Lightbulb, shortcut: "H" },
  { name: "caddie", Icon: Flag, shortcut: "C" },
  { name: "restart", Icon: RotateCcw, shortcut: "R" },
  { name: "newGame", Icon: Plus, shortcut: "N" },
] as const;

type ToolName = (typeof TOOLS)[number]["name"];
export type ToolbarActions = Record<ToolName, () => void>;

function usableTools(replay: Replay, isClosed: boolean): Record<ToolName, boolean> {
  const status = statusOf(replay.step.position);
  const isOpen = status !== "won" && !isClosed;
  return {
    undo: isOpen && replay.step.move !== null,
    redo: isOpen && replay.undone !== null,
    hint: isOpen,
    caddie: isOpen && status === "playing",
    restart: !isClosed,
    newGame: true,
  };
}

interface ToolProps {
  label: string;
  title: string;
  Icon: LucideIcon;
  shortcut?: string;
  isUsable: boolean;
  onPress(): void;
}

export const Tool = memo(function Tool({ label, title, Icon, shortcut, isUsable, onPress }: ToolProps): ReactNode {
  return (
    // Not `disabled`, which would drop the keyboard's focus when the last move is taken back.
    <button type="button" aria-disabled={!isUsable} aria-keyshortcuts={shortcut} title={title} {...usePress(onPress)}>
      <Icon />
      <span>{label}</span>
    </button>
  );
});

interface ToolbarProps {
  replay: Replay | undefined;
  /** Whether its score is on a card, and can no longer change. */
  isClosed: boolean;
  actions: ToolbarActions;
}

export function Toolbar({ replay, isClosed, actions }: ToolbarProps): ReactNode {
  const usable = replay && usableTools(replay, isClosed);
  return (
    <div className="toolbar" role="group" aria-label={t("tool.group")}>
      {TOOLS.map(({ name, ...tool }) => (
        <Tool
          key={name}
          {...tool}
          label={t(`tool.${name}.label`)}
          title={t(`tool.${name}.title`)}
          isUsable={!!usable?.[name]}
          onPress={actions[name]}
        />
      ))}
    </div>
  );
}
