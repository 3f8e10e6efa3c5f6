import type { ReactNode } from "react";
import { preferences, setPreferences } from "@/lib/client/preferences";
import { offersWrap, presentChoice } from "@/lib/client/table/path";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { ruleName } from "@/lib/messages/cards";
import { resultLinks } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/table";
import { useNewerDaily } from "../daily/today";
import { useSyncState } from "../ui/use-client";
import { useReadable } from "../ui/use-readable";
import type { Seat } from "./use-table";

interface CaptionButtonProps {
  seat: Seat;
  state: TableState;
  hasTip: boolean;
  isOver: boolean;
  onChooseLine(): void;
}

interface Choice {
  label: string;
  isPressing: boolean;
  action: string | (() => void);
}

/** There is room for one button beside the caption, so the first that applies is shown. */
export function CaptionButton({
  seat: { client, table, dealer },
  state,
  hasTip,
  isOver,
  onChooseLine,
}: CaptionButtonProps): ReactNode {
  const { game, advice } = state;
  const offered = useReadable(dealer.offer, null);
  const isSignedOut = useSyncState().trouble === "signed-out";
  const today = useNewerDaily(game);
  const results = resultLinks(kindOf(game).kind);

  function switchToWrap(): void {
    setPreferences({ ...presentChoice(preferences.get(), client.library.all()), rules: "wrap" });
    dealer.playOnUnderWrap(game);
  }

  const choices: (Choice | false | null)[] = advice
    ? [advice.kind === "go-back" && { label: t("caption.goBack"), isPressing: true, action: () => table.goBack() }]
    : [
        offersWrap(state) && {
          label: t("caption.switchRules", { rules: ruleName("wrap") }),
          isPressing: true,
          action: switchToWrap,
        },
        isSignedOut && { label: t("caption.signIn"), isPressing: true, action: "/account" },
        offered && { label: t("caption.goToLatest"), isPressing: true, action: () => dealer.switchTo(offered) },
        game.lines.length > 1 && {
          label: t("caption.diverged"),
          isPressing: game.lines.length > game.linesSeen,
          action: onChooseLine,
        },
        today !== null && !isOver && { label: t("caption.playToday"), isPressing: true, action: today },
        // A tip needs the room more, and an ending has its own link.
        !hasTip && !isOver && results && { label: results.playing, isPressing: false, action: "#results" },
      ];
  const choice = choices.find((choice) => !!choice);
  if (!choice) return null;

  const { label, isPressing, action } = choice;
  const className = isPressing ? "button primary" : "button quiet";
  return typeof action === "string" ? (
    <a href={action} className={className}>
      {label}
    </a>
  ) : (
    <button type="button" className={className} onClick={action}>
      {label}
    </button>
  );
}
