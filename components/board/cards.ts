// The 52 cards. Each is drawn once and keeps its element. A move changes a few transforms, and their transitions are the flight.
import { type Slot, slotsTaken } from "@/lib/engine/board-view";
import { type Card, DECK_SIZE, formatCard } from "@/lib/engine/card";
import { COLUMN_COUNT } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";
import { addElement, setAttribute } from "../ui/dom";
import { cardFace } from "./card-face";
import { type Lengths, type Spot, spotOf, spreadOf, type Spread, transformOf } from "./geometry";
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
  placement?: Placement;
  spread?: Spread | null;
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

  /** Sends the cards whose place has changed on their way. Says whether there were any. */
  move({ view, isPerfect = false }: Scene, at: Lengths): boolean {
    const spread = view.status === "won" ? spreadOf(view, isPerfect) : null;
    let hasMoved = false;
    placeCards(view).forEach((placement, slot) => {
      const drawn = this.drawn[slot];
      const { element, placement: before } = drawn;
      const { card, place, level, fan, isHidden } = placement;
      drawn.placement = placement;
      const isSame = before?.card === card && before.level === level && (level < 0 || before.fan === fan);
      if (isSame && drawn.spread?.isRing === spread?.isRing) return;
      hasMoved = true;
      drawn.spread = spread;

      // A card that goes back to the stock keeps its face for the flight.
      if (card !== null && card !== drawn.face) drawn.body.innerHTML = cardFace((drawn.face = card));
      setAttribute(element, "data-card", card !== null && formatCard(card));
      setAttribute(element, "data-place", place);
      element.style.zIndex = String(heightOf(placement, false));
      if (!isHidden) setAttribute(element, "data-hidden", false);
      // The winning card is already in the air, so it leads.
      element.style.transitionDelay = spread ? `${(spread.cards - 1 - level) * SPREAD_EVERY_MS}ms` : "";
      element.style.transform = transformOf((drawn.spot = spotOf(placement, spread, at)));
    });
    return hasMoved;
  }

  /** Gives each card the look of the place that `move` gave it, and its marks. */
  dress({ view, pointAt = [], played = [] }: Scene): void {
    const playable = slotsTaken(view, view.playable.map(columnMove));
    const [pointed, taken] = [slotsTaken(view, pointAt), slotsTaken(view, played)];
    const isNumbered = pointed.length > 1 || taken.length > 0;

    this.drawn.forEach(({ element, body, placement }, slot) => {
      const { place, isBuried, isHidden } = placement!;
      const [pointer, playedAs] = [pointed.indexOf(slot) + 1, taken.indexOf(slot) + 1];
      const marks = (playedAs ? `<i>${playedAs}</i>` : "") + (pointer && isNumbered ? `<b>${pointer}</b>` : "");
      body.querySelector(".card-marks")?.remove();
      if (marks) addElement(body, "card-marks", "span").innerHTML = marks;
      setAttribute(element, "data-buried", isBuried);
      setAttribute(element, "data-fanned", isBuried && place === "waste");
      setAttribute(element, "data-hidden", isHidden);
      setAttribute(element, "data-playable", playable.includes(slot));
      setAttribute(element, "data-pointer", pointer || undefined);
      setAttribute(element, "data-played", playedAs || undefined);
      setAttribute(element, "data-marked", marks !== "");
      element.style.zIndex = String(heightOf(placement!, pointer === 1));
    });
  }

  /** Puts every card in its place at once. */
  lay(scene: Scene, at: Lengths): void {
    for (const drawn of this.drawn) drawn.placement = undefined;
    this.withoutFlight(() => {
      this.move(scene, at);
      this.dress(scene);
    });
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
        drawn.placement = undefined;
      }
    });
    this.move(scene, at);
    this.dress(scene);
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
