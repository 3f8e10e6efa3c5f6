import type { ReactNode } from "react";
import { DECK_SIZE } from "@/lib/engine/card";
import { WASTE_INDEX } from "@/lib/engine/layout";
import { words } from "@/lib/messages/words";

const SLOTS = Array.from({ length: DECK_SIZE }, (_, slot) => slot);

/** A whole layout, stock and all. `children` draws each of its 52 places. */
export function DealGrid({ label, children }: { label: string; children(slot: number): ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className="grid content-start gap-1">
      <span className="eyebrow">{words.pickerText.columns}</span>
      <div className="mini-cards grid-flow-col grid-rows-5">{SLOTS.slice(0, WASTE_INDEX).map(children)}</div>
      <span className="eyebrow mt-1">{words.pickerText.wasteAndStock}</span>
      <div className="mini-cards">{SLOTS.slice(WASTE_INDEX).map(children)}</div>
    </div>
  );
}
