import { type ReactNode, useState } from "react";
import { type Card, cardOf, RANK_COUNT } from "@/lib/engine/card";
import { aboutCard, aboutOther, cardName } from "@/lib/messages/cards";
import { placeName } from "@/lib/messages/solve";
import { t } from "@/lib/messages/t";
import { CardIndex } from "./card-index";
import { DealGrid } from "./deal-grid";
import { NO_PICKS, type Picks } from "./draft";

const DECK = NO_PICKS.map((_, index) => cardOf(index % RANK_COUNT, Math.floor(index / RANK_COUNT)));

interface CardPickerProps {
  picks: Picks;
  onChange(picks: Picks): void;
  /** Left out when there is no change to take back. */
  onUndo?(): void;
}

/** Builds a layout card by card. A card that is placed moves only when the player selects a place for it. */
export function CardPicker({ picks, onChange, onUndo }: CardPickerProps): ReactNode {
  const [selected, setSelected] = useState<number | null>(null);
  const [remark, setRemark] = useState<{ text: string; isProblem: boolean } | null>(null);
  /** −1 when every place is filled and none is selected. */
  const active = selected ?? picks.indexOf(null);
  const held = picks[active] ?? null;

  function change(next: Picks): void {
    select(null);
    onChange(next);
  }

  function undo(): void {
    select(null);
    onUndo?.();
  }

  const isEmpty = picks.every((card) => card === null);
  function clear(): void {
    if (isEmpty) return;
    change(NO_PICKS);
    setRemark({ text: t("picker.cleared"), isProblem: false });
  }

  function place(card: Card): void {
    const from = picks.indexOf(card);
    if (from < 0) return change(picks.with(active, card));
    if (from === active) return setSelected(null);
    if (held === null)
      return setRemark({
        text: t("picker.alreadyPlaced", { ...aboutCard(card), place: placeName(from) }),
        isProblem: true,
      });
    change(picks.with(active, card).with(from, held));
    setRemark({
      text: t("picker.swapped", { ...aboutCard(card), ...aboutOther(held), place: placeName(from) }),
      isProblem: false,
    });
  }

  function select(slot: number | null): void {
    setSelected(slot);
    setRemark(null);
  }

  /** The selected card, or else the one before the place being filled. */
  const removable =
    held === null ? picks.findLastIndex((card, slot) => card !== null && (active < 0 || slot < active)) : active;

  return (
    <div className="col-span-full grid gap-4 md:grid-cols-2">
      <DealGrid label={t("picker.deal")}>
        {(slot) => (
          <button
            key={slot}
            type="button"
            className="mini-card"
            aria-pressed={slot === active}
            aria-label={t("picker.slot", {
              place: placeName(slot),
              card: picks[slot] === null ? t("picker.noCard") : cardName(picks[slot]),
            })}
            onClick={() => select(slot)}
          >
            {picks[slot] !== null && <CardIndex card={picks[slot]} />}
          </button>
        )}
      </DealGrid>
      <div role="group" aria-label={t("picker.deck")} className="grid content-start gap-1">
        <span className="eyebrow" aria-live="polite">
          {active < 0 ? t("picker.complete") : t("picker.choose", { place: placeName(active) })}
        </span>
        <div className="mini-cards">
          {DECK.map((card, index) => (
            <button
              key={card}
              type="button"
              className={`mini-card ${index % RANK_COUNT === 0 ? "col-start-1" : ""}`}
              data-used={picks.includes(card) || undefined}
              aria-label={picks.includes(card) ? t("picker.placed", aboutCard(card)) : cardName(card)}
              onClick={() => place(card)}
            >
              <CardIndex card={card} />
            </button>
          ))}
        </div>
        {/* Below the deck, so that no card moves from under a finger when it appears. */}
        <p role="status" className={`m-0 min-h-[3em] ${remark?.isProblem ? "problem" : "note"}`}>
          {remark?.text}
        </p>
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <button type="button" className="button" aria-disabled={!onUndo} onClick={undo}>
            {t("picker.undo")}
          </button>
          <button
            type="button"
            className="button"
            aria-disabled={removable < 0}
            onClick={() => removable >= 0 && change(picks.with(removable, null))}
          >
            {t("picker.remove")}
          </button>
          <button type="button" className="button" aria-disabled={isEmpty} onClick={clear}>
            {t("picker.clear")}
          </button>
        </div>
      </div>
    </div>
  );
}
