import { slotsTaken } from "@/lib/engine/board-view";
import type { CardMove } from "@/lib/engine/move";
import { addElement, setAttribute } from "../ui/dom";
import { Cards } from "./cards";
import { type Lengths, readLengths } from "./geometry";
import { Piles } from "./piles";
import { isStill, type Scene } from "./scene";
import { Signs } from "./signs";

/** A move's first frame has only the flight and the words. Shading, glow and flags follow while the card is in the air. */
const DRESS_AFTER_MS = 70;

/** Draws scenes in a board's area, and reports moves. It judges nothing, and no move goes through React. */
export class DrawnBoard {
  private readonly layers: HTMLElement[];
  private readonly cards: Cards;
  private readonly signs: Signs;
  private readonly resizing = new ResizeObserver(() => this.refit());
  private piles: Piles | undefined;
  private isPlayable = false;
  private scene: Scene | undefined;
  private dressing: ReturnType<typeof setTimeout> | undefined;
  private lengths: Lengths;

  constructor(
    private readonly area: HTMLElement,
    private readonly onMove: (move: CardMove) => void,
  ) {
    this.layers = [0, 1, 2, 3].map(() => addElement(area, "board-layer"));
    const [under, cards, over] = this.layers;
    for (const picture of [under, cards, over]) picture.setAttribute("aria-hidden", "true");
    this.cards = new Cards(cards);
    this.signs = new Signs(under, over);
    this.lengths = readLengths(area);
    this.resizing.observe(area);
  }

  show(scene: Scene, isPlayable: boolean): void {
    const isNewDeal = !this.scene || scene.deal !== this.scene.deal;
    const { refusal } = scene;
    const isNewlyRefused = refusal && refusal !== this.scene?.refusal && refusal.move !== "d";
    this.scene = scene;
    if (isNewlyRefused) this.cards.shake(this.slotFor(refusal.move));
    if (!this.piles || isPlayable !== this.isPlayable) {
      const playing = { onMove: this.onMove, cardFor: (move: CardMove) => this.cards.elementOf(this.slotFor(move)) };
      this.piles = new Piles(this.layers[3], isPlayable ? playing : null);
      this.isPlayable = isPlayable;
    }
    setAttribute(this.area, "data-won", scene.view.status === "won" && (scene.isPerfect ? "perfectly" : true));
    this.signs.showWords(scene);
    if (isNewDeal) {
      this.lengths = readLengths(this.area);
      this.cards.lay(scene, this.lengths);
      if (scene.isFresh) this.cards.deal(scene, this.lengths);
    }
    const hasMoved = !isNewDeal && this.cards.move(scene, this.lengths);
    const mayWait = (hasMoved || this.dressing !== undefined) && !isNewDeal && scene.view.status === "playing";
    if (mayWait && !isStill()) this.dressing ??= setTimeout(() => this.dress(false), DRESS_AFTER_MS);
    else this.dress(isNewDeal);
  }

  /** Call it when styles may have changed the board's lengths. A change of size needs no call. */
  refit(): void {
    const [before, lengths] = [this.lengths, readLengths(this.area)];
    if (!this.scene || !(lengths["card-w"] > 0) || JSON.stringify(before) === JSON.stringify(lengths)) return;
    this.lengths = lengths;
    if (before["card-w"] > 0) this.cards.refit(this.scene, before, lengths);
    else this.cards.lay(this.scene, lengths);
  }

  remove(): void {
    clearTimeout(this.dressing);
    this.resizing.disconnect();
    this.area.removeAttribute("data-won");
    for (const layer of this.layers) layer.remove();
  }

  private dress(isNewDeal: boolean): void {
    clearTimeout(this.dressing);
    this.dressing = undefined;
    this.cards.dress(this.scene!);
    this.signs.dress(this.scene!, this.isPlayable, isNewDeal);
    this.piles!.show(this.scene!.view);
  }

  private slotFor(move: CardMove): number | null {
    return slotsTaken(this.scene!.view, [move])[0];
  }
}
