import type { ReactNode } from "react";
import { DECK_SIZE } from "@/lib/engine/card";
import { WASTE_INDEX } from "@/lib/engine/layout";
import { t } from "@/lib/messages/t";

const SLOTS = Array.from({ length: DECK_SIZE }, (_, slot) => slot);

/** A whole layout, stock and all. `children` draws each of its 52 places. */
export function DealGrid({ label, children }: { label: string; children(slot: number): ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className="grid content-start gap-1">
      <span className="eyebrow">{t("picker.columns")}</span>
      <div className="mini-cards grid-flow-col grid-rows-5">{SLOTS.slice(0, WASTE_INDEX).map(children)}</div>
      <span className="eyebrow mt-1">{t("picker.wasteAndStock")}</span>
      <div className="mini-cards">{SLOTS.slice(WASTE_INDEX).map(children)}</div>
    </div>
  );
}
