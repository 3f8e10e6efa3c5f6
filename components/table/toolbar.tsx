import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { Readable } from "@/lib/client/observable";
import { t } from "@/lib/messages/table";
import { setAttribute } from "../ui/dom";
import { Icon, type IconName } from "../ui/icon";
import { listenForPress } from "../ui/press";
import { useLive } from "../ui/use-live";

export interface Tool<State> {
  label: string;
  title: string;
  icon: IconName;
  shortcut?: string;
  /** Whether it is left out on a touch screen. */
  isForKeyboards?: boolean;
  isUsable?(state: State): boolean;
  onPress(): void;
}

type Source<State> = Readable<State | null> | undefined;

function ToolButton<State>({ source, tool }: { source: Source<State>; tool: Tool<State> }): ReactNode {
  const { label, title, icon, shortcut, isForKeyboards, isUsable = () => true } = tool;
  // Not `disabled`, which would drop the keyboard's focus when the last move is taken back.
  const button = useLive<State | null, HTMLButtonElement>(source, (element, state) =>
    setAttribute(element, "aria-disabled", String(!state || !isUsable(state))),
  );
  const press = useEffectEvent(() => tool.onPress());
  useEffect(() => listenForPress(button.current!, press), [button]);
  return (
    <button
      ref={button}
      type="button"
      className={isForKeyboards ? "for-keyboards" : undefined}
      aria-disabled
      aria-keyshortcuts={shortcut}
      title={title}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

export function Toolbar<State>({ source, tools }: { source: Source<State>; tools: Tool<State>[] }): ReactNode {
  return (
    <div className="toolbar" role="group" aria-label={t("tool.group")}>
      {tools.map((tool) => (
        <ToolButton key={tool.label} source={source} tool={tool} />
      ))}
    </div>
  );
}
