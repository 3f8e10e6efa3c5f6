import type { ReactNode } from "react";
import { preferences, setPreferences } from "@/lib/client/preferences";
import { offersWrap, presentChoice } from "@/lib/client/table/path";
import { isOver, type TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { ruleName } from "@/lib/messages/cards";
import { resultLinks } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/table";
import { useToday } from "../ui/use-today";
import { useSyncState } from "../ui/use-client";
import { useReadable } from "../ui/use-readable";
import type { PlayActions } from "./actions";
import { help } from "./late-help";
import type { Seat } from "./use-seat";

interface CaptionButtonProps {
  seat: Seat;
  state: TableState;
  hasTip: boolean;
  actions: PlayActions;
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
  actions,
}: CaptionButtonProps): ReactNode {
  const { game, advice } = state;
  const offered = useReadable(dealer.offer, null);
  const isSignedOut = useSyncState().trouble === "signed-out";
  const today = useToday();
  const results = resultLinks(kindOf(game).kind);

  function switchToWrap(): void {
    setPreferences({ ...presentChoice(preferences.get(), client.library.all()), rules: "wrap" });
    dealer.playOnUnderWrap(game);
  }

  if (advice) {
    const { HelpButtons } = help();
    return <HelpButtons state={state} onGoBack={() => table.goBack()} onCaddie={actions.caddie} />;
  }
  const choices: (Choice | false | null)[] = [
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
      action: actions.chooseLine,
    },
    game.daily !== null &&
      game.daily < today &&
      !isOver(state) && { label: t("caption.playToday"), isPressing: true, action: `/daily?rules=${game.rules}` },
    // A tip needs the room more, and an ending has its own link.
    !hasTip && !isOver(state) && results && { label: results.playing, isPressing: false, action: "#results" },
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
