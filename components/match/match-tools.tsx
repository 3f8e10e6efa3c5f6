import { Keyboard, LogOut, TableProperties, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import type { LiveMatch, LiveState } from "@/lib/client/match/live-match";
import { hasEnded, youIn } from "@/lib/client/match/standings";
import { t, texts } from "@/lib/messages/t";
import { useAction } from "../data/use-action";
import { KeyList } from "../learn/key-list";
import { boardKeys } from "../table/actions";
import { Tool } from "../table/toolbar";
import { useKeys } from "../table/use-keys";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Dialog } from "../ui/dialog";

/** A match's toolbar and keys. */
export function MatchTools({ live, state: { match, hole, replay } }: { live: LiveMatch; state: LiveState }): ReactNode {
  const [prompt, setPrompt] = useState<"keys" | "leave" | "leaving" | null>(null);
  const { run, report } = useAction();
  const you = youIn(match);
  const close = (): void => setPrompt(null);
  const undo = (): void => live.move("u");
  const refuseHelp = (): void => live.say({ code: "refused", rule: "no-help" });
  useKeys({
    ...boardKeys(live),
    u: undo,
    n: () => live.teeOff(),
    s: () => live.say({ code: "read-standings", match }),
    h: refuseHelp,
    c: refuseHelp,
    r: refuseHelp,
    "?": () => setPrompt("keys"),
  });

  async function leave(): Promise<void> {
    setPrompt("leaving");
    await request("POST /api/matches/{id}/leave", { params: { id: match.id } });
    location.assign("/match");
    close();
  }

  const canUndo = !hasEnded(you, hole) && ![null, "d"].includes(replay!.step.move);
  const hasStake = match.status === "playing" && !you.hasLeft && you.scores.includes(null);
  return (
    <>
      <div className="toolbar" role="group" aria-label={t("tool.group")}>
        <Tool {...texts("matchPlay.tools.undo")} Icon={Undo2} shortcut="U" isUsable={canUndo} onPress={undo} />
        <Tool
          {...texts("matchPlay.tools.card")}
          Icon={TableProperties}
          isUsable
          onPress={() => location.assign("#results")}
        />
        <Tool
          {...texts("matchPlay.tools.keys")}
          Icon={Keyboard}
          shortcut="?"
          isUsable
          onPress={() => setPrompt("keys")}
        />
        <Tool
          {...texts("matchPlay.tools.leave")}
          Icon={LogOut}
          isUsable
          onPress={() => (hasStake ? setPrompt("leave") : location.assign("/match"))}
        />
      </div>
      {prompt === "keys" && (
        <Dialog title={t("keyboard.title")} onClose={close}>
          <KeyList of="matchPlay" />
        </Dialog>
      )}
      {prompt === "leave" && (
        <ConfirmDialog {...texts("matchPlay.leaving")} onConfirm={() => run(leave)} onClose={close} />
      )}
      {prompt === "leaving" && report && (
        <Dialog title={t("matchPlay.tools.leave.title")} onClose={close}>
          {report}
        </Dialog>
      )}
    </>
  );
}
