import { memo, type ReactNode } from "react";
import { type BoardView, runOnWaste, slotsTaken } from "@/lib/engine/board-view";
import { type CardMove, columnMove } from "@/lib/engine/move";
import { either, rankLabel } from "@/lib/messages/cards";
import { t } from "@/lib/messages/table";
import { BoardCard } from "./board-card";
import { Slots } from "./empty-board";
import { placeCards } from "./placements";

interface CardLayerProps {
  view: BoardView;
  pointAt?: readonly CardMove[];
  played?: readonly CardMove[];
  /** Whether the stock calls for attention when only a draw is left. */
  invites: boolean;
}

/** All that is seen of a board. Screen readers and pointers use the piles' targets, which lie over it. */
export const CardLayer = memo(function CardLayer({
  view,
  pointAt = [],
  played = [],
  invites,
}: CardLayerProps): ReactNode {
  const playable = slotsTaken(view, view.playable.map(columnMove));
  const pointed = slotsTaken(view, pointAt);
  const taken = slotsTaken(view, played);
  const run = runOnWaste(view);
  const mustDraw = invites && view.status === "playing" && playable.length === 0;

  return (
    <div aria-hidden>
      <Slots />
      {placeCards(view).map((placement) => (
        <BoardCard
          key={placement.slot}
          {...placement}
          playable={playable.includes(placement.slot)}
          pointer={pointed.indexOf(placement.slot) + 1}
          numbered={pointed.length > 1 || taken.length > 0}
          playedAs={taken.indexOf(placement.slot) + 1}
        />
      ))}
      <span className="board-stock-count" data-inviting={mustDraw || undefined}>
        {view.stockLeft}
      </span>
      {view.status === "playing" && (
        <span className="board-fits">{either(view.fits.map(rankLabel)) ?? t("board.nothingFits")}</span>
      )}
      {run > 1 && view.status !== "won" && <span className="board-run">{t("board.run", { cards: run })}</span>}
    </div>
  );
});
