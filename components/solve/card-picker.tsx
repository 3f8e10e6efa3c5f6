import { type ReactNode, useState } from "react";
import { type Card, cardOf, DECK_SIZE, RANK_COUNT } from "@/lib/engine/card";
import { COLUMN_HEIGHT, COLUMNS, type Layout, layoutOf, STOCK_INDEX, WASTE_INDEX } from "@/lib/engine/layout";
import { cardName } from "@/lib/messages/cards";
import { CardFace } from "../board/card-face";

const EMPTY: (Card | null)[] = Array(DECK_SIZE).fill(null);
const SLOTS = EMPTY.map((_, slot) => slot);
const DECK = SLOTS.map((index) => cardOf(index % RANK_COUNT, Math.floor(index / RANK_COUNT)));

function slotName(slot: number): string {
  if (slot === WASTE_INDEX) return "the waste";
  if (slot >= STOCK_INDEX) return `draw ${slot - WASTE_INDEX} of the stock`;
  return `column ${Math.floor(slot / COLUMN_HEIGHT) + 1}, card ${(slot % COLUMN_HEIGHT) + 1}`;
}

/** Builds a layout card by card. `onChange` gets it once all 52 are placed, and null until then. */
export function CardPicker({ onChange }: { onChange(layout: Layout | null): void }): ReactNode {
  const [cards, setCards] = useState(EMPTY);
  const [active, setActive] = useState(0);

  function update(next: (Card | null)[]): void {
    setCards(next);
    if (next.includes(null)) setActive(next.indexOf(null));
    onChange(next.includes(null) ? null : layoutOf(next as Card[]));
  }

  // A card that is already placed swaps with what the slot held.
  const place = (card: Card): void =>
    update(cards.map((held, slot) => (slot === active ? card : held === card ? cards[active] : held)));

  function slotButton(slot: number): ReactNode {
    const card = cards[slot];
    return (
      <button
        key={slot}
        type="button"
        className="mini-card"
        aria-pressed={slot === active}
        aria-label={`${slotName(slot)}: ${card === null ? "empty" : cardName(card)}`}
        onClick={() => setActive(slot)}
      >
        {card !== null && <CardFace card={card} indexOnly />}
      </button>
    );
  }

  return (
    <div className="grid gap-4 md:grid-cols-2">
      <div role="group" aria-label="The deal" className="grid content-start gap-1">
        <span className="eyebrow">Columns, with the exposed card at the bottom</span>
        <div className="mini-cards grid-flow-col grid-rows-5">
          {SLOTS.slice(0, COLUMNS.length * COLUMN_HEIGHT).map(slotButton)}
        </div>
        <span className="eyebrow mt-1">The waste, then the stock in the order drawn</span>
        <div className="mini-cards">{SLOTS.slice(WASTE_INDEX).map(slotButton)}</div>
      </div>
      <div role="group" aria-label="The deck" className="grid content-start gap-1">
        <span className="eyebrow" aria-live="polite">
          Choose {slotName(active)}
        </span>
        <div className="mini-cards">
          {DECK.map((card, index) => (
            <button
              key={card}
              type="button"
              className={`mini-card ${index % RANK_COUNT === 0 ? "col-start-1" : ""}`}
              data-used={cards.includes(card) || undefined}
              aria-label={`${cardName(card)}${cards.includes(card) ? ", placed" : ""}`}
              onClick={() => place(card)}
            >
              <CardFace card={card} indexOnly />
            </button>
          ))}
        </div>
        <button type="button" className="button mt-2" onClick={() => update(EMPTY)}>
          Clear all
        </button>
      </div>
    </div>
  );
}
