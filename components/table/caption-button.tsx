import type { ReactNode } from "react";
import type { TableState } from "@/lib/client/table/table";
import { useSyncState } from "../ui/use-client";
import { useReadable } from "../ui/use-readable";
import type { Seat } from "./use-table";

interface CaptionButtonProps {
  seat: Seat;
  state: TableState;
  onChooseLine(): void;
}

interface Choice {
  label: string;
  isPressing: boolean;
  action: string | (() => void);
}

/** There is room for one button beside the caption, so the first that applies is shown. */
export function CaptionButton({
  seat: { table, dealer },
  state: { game, advice },
  onChooseLine,
}: CaptionButtonProps): ReactNode {
  const offered = useReadable(dealer.offer, null);
  const isSignedOut = useSyncState().trouble === "signed-out";

  const choices: (Choice | false | null)[] = advice
    ? [advice.undos !== undefined && { label: "Go back", isPressing: true, action: () => table.goBack() }]
    : [
        isSignedOut && { label: "Sign in to keep saving", isPressing: true, action: "/account" },
        offered && { label: "Go to your latest game", isPressing: true, action: () => dealer.switchTo(offered) },
        game.lines.length > 1 && {
          label: "Played elsewhere too",
          isPressing: game.lines.length > game.linesSeen,
          action: onChooseLine,
        },
        game.daily !== null && { label: "Leaderboard", isPressing: false, action: "#results" },
        game.round && { label: "Scorecard", isPressing: false, action: "#results" },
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
