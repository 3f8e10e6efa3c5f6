// The 52 cards. Each is drawn once and keeps its element. A move changes a few transforms, and their transitions are the flight.
import { type Slot, slotsTaken } from "@/lib/engine/board-view";
import { type Card, DECK_SIZE, formatCard } from "@/lib/engine/card";
import { COLUMN_COUNT } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";
import { addElement, setAttribute } from "../ui/dom";
import { cardFace } from "./card-face";
import { type Lengths, type Spot, spotOf, transformOf } from "./geometry";
import { placeCards, type Placement } from "./placements";
import { isStill, type Scene } from "./scene";

const DEALING = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)", fill: "backwards" } as const;
const DEALT_EVERY_MS = 14;
const SPREAD_EVERY_MS = 12;
const SHAKE = { rotate: ["0deg", "-4deg", "4deg", "-3deg", "2deg", "0deg"] };

/** What was last written for a card. */
interface Drawn {
  element: HTMLElement;
  body: HTMLElement;
  face?: Card;
  /** Its placement and marks, in a form that is quick to compare. */
  summary?: string;
  marks?: string;
  spot?: Spot;
}

/** From the bottom up lie the stock, buried cards, exposed cards, the waste and a hinted card. */
function heightOf({ place, row, level, isBuried }: Placement, isPointedAt: boolean): number {
  if (place === "column") return isPointedAt ? 160 : isBuried ? 50 + row : 90;
  return place === "waste" ? 100 + level : 99;
}

export class Cards {
  private readonly drawn: Drawn[];

  constructor(private readonly layer: HTMLElement) {
    this.drawn = Array.from({ length: DECK_SIZE }, () => {
      const element = addElement(layer, "card");
      return { element, body: addElement(element, "card-body") };
    });
  }

  elementOf(slot: Slot | null): HTMLElement | null {
    return slot === null ? null : this.drawn[slot].element;
  }

  /** Moves the cards whose place has changed. */
  show({ view, pointAt = [], played = [], isPerfect = false }: Scene, at: Lengths): void {
    const playable = slotsTaken(view, view.playable.map(columnMove));
    const [pointed, taken] = [slotsTaken(view, pointAt), slotsTaken(view, played)];
    const isNumbered = pointed.length > 1 || taken.length > 0;
    const spread = view.status === "won" ? { cards: view.waste.length, isRing: isPerfect } : null;

    placeCards(view).forEach((placement, slot) => {
      const drawn = this.drawn[slot];
      const { card, place, level, fan, isBuried, isHidden } = placement;
      const [isPlayable, pointer, playedAs] = [
        playable.includes(slot),
        pointed.indexOf(slot) + 1,
        taken.indexOf(slot) + 1,
      ];
      const marks = (playedAs ? `<i>${playedAs}</i>` : "") + (pointer && isNumbered ? `<b>${pointer}</b>` : "");
      const summary = `${card} ${level} ${place === "waste" && fan} ${isBuried} ${isHidden} ${isPlayable} ${pointer} ${marks} ${spread?.isRing}`;
      if (summary === drawn.summary) return;
      drawn.summary = summary;

      const { element } = drawn;
      // A card that goes back to the stock keeps its face for the flight.
      if (card !== null && (card !== drawn.face || marks !== drawn.marks)) {
        drawn.body.innerHTML = cardFace(card) + (marks && `<span class="card-marks">${marks}</span>`);
        [drawn.face, drawn.marks] = [card, marks];
      }
      setAttribute(element, "data-card", card !== null && formatCard(card));
      setAttribute(element, "data-place", place);
      setAttribute(element, "data-buried", isBuried);
      setAttribute(element, "data-hidden", isHidden);
      setAttribute(element, "data-playable", isPlayable);
      setAttribute(element, "data-pointer", pointer || undefined);
      setAttribute(element, "data-played", playedAs || undefined);
      setAttribute(element, "data-marked", marks !== "");
      element.style.zIndex = String(heightOf(placement, pointer === 1));
      // The winning card is already in the air, so it leads.
      element.style.transitionDelay = spread ? `${(spread.cards - 1 - level) * SPREAD_EVERY_MS}ms` : "";
      element.style.transform = transformOf((drawn.spot = spotOf(placement, spread, at)));
    });
  }

  /** Puts every card in its place at once. */
  lay(scene: Scene, at: Lengths): void {
    for (const drawn of this.drawn) drawn.summary = undefined;
    this.withoutFlight(() => this.show(scene, at));
  }

  /** Deals the columns out from the stock, a row at a time. */
  deal(scene: Scene, at: Lengths): void {
    if (isStill()) return;
    placeCards(scene.view).forEach((placement, slot) => {
      const { place, row, column } = placement;
      if (place === "stock") return;
      const transform = transformOf(spotOf({ ...placement, place: "stock" }, null, at));
      const turn = place === "column" ? row * COLUMN_COUNT + column : slot;
      this.drawn[slot].element.animate([{ transform, offset: 0 }], { ...DEALING, delay: turn * DEALT_EVERY_MS });
    });
  }

  /** Takes the cards to their places on a board that has changed size, from where and how large they were. */
  refit(scene: Scene, before: Lengths, at: Lengths): void {
    const scale = before["pile-w"] / at["pile-w"];
    this.withoutFlight(() => {
      for (const drawn of this.drawn) {
        drawn.element.style.transform = transformOf({ ...drawn.spot!, scale: drawn.spot!.scale * scale });
        drawn.summary = undefined;
      }
    });
    this.show(scene, at);
    for (const { element } of this.drawn) element.style.transitionDelay = "";
  }

  shake(slot: Slot | null): void {
    if (slot !== null && !isStill()) this.drawn[slot].body.animate(SHAKE, 320);
  }

  private withoutFlight(change: () => void): void {
    this.layer.classList.add("at-once");
    change();
    // Reading a length has the browser take the change in now.
    void this.layer.offsetWidth;
    this.layer.classList.remove("at-once");
  }
}
