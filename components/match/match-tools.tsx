import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import type { LiveMatch, LiveState } from "@/lib/client/match/live-match";
import { hasEnded, youIn } from "@/lib/client/match/standings";
import { t, texts } from "@/lib/messages/t";
import { leaveFor, useAction } from "../data/use-action";
import { KeyList } from "../table/key-list";
import { type Tool, Toolbar } from "../table/toolbar";
import { boardKeys, useKeys } from "../table/use-keys";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Dialog } from "../ui/dialog";

const canUndo = ({ match, hole, replay }: LiveState): boolean =>
  !hasEnded(youIn(match), hole) && ![undefined, null, "d"].includes(replay?.step.move);

/** A match's toolbar and keys. */
export function MatchTools({ live, state: { match, hole } }: { live: LiveMatch; state: LiveState }): ReactNode {
  const [prompt, setPrompt] = useState<"keys" | "leave" | null>(null);
  const { run } = useAction();
  const you = youIn(match);
  const close = (): void => setPrompt(null);
  const refuseHelp = (): void => live.move("h");
  useKeys({
    ...boardKeys(live),
    n: () => live.teeOff(),
    s: () => live.say({ code: "read-standings", match, hole }),
    h: refuseHelp,
    c: refuseHelp,
    r: refuseHelp,
    "?": () => setPrompt("keys"),
  });

  async function leave(): Promise<void> {
    close();
    await request("POST /api/matches/{id}/leave", { params: { id: match.id } });
    await leaveFor("/match");
  }

  const hasStake = match.status === "playing" && !you.hasLeft && you.scores.includes(null);
  const tools: Tool<LiveState>[] = [
    { ...texts("matchPlay.tools.undo"), icon: "undo", shortcut: "U", isUsable: canUndo, onPress: () => live.move("u") },
    { ...texts("matchPlay.tools.card"), icon: "card", onPress: () => location.assign("#results") },
    {
      ...texts("matchPlay.tools.keys"),
      icon: "keys",
      shortcut: "?",
      isForKeyboards: true,
      onPress: () => setPrompt("keys"),
    },
    {
      ...texts("matchPlay.tools.leave"),
      icon: "leave",
      onPress: () => (hasStake ? setPrompt("leave") : location.assign("/match")),
    },
  ];
  return (
    <>
      <Toolbar source={live.state} tools={tools} />
      {prompt === "keys" && (
        <Dialog title={t("keyboard.title")} onClose={close}>
          <KeyList of="matchPlay" />
        </Dialog>
      )}
      {prompt === "leave" && (
        <ConfirmDialog {...texts("matchPlay.leaving")} onConfirm={() => run(leave)} onClose={close} />
      )}
    </>
  );
}
