// What pointers and screen readers meet: a target for each pile, over the cards.
import { type BoardView, columnCards, wasteCard } from "@/lib/engine/board-view";
import { COLUMNS } from "@/lib/engine/layout";
import { type CardMove, columnMove } from "@/lib/engine/move";
import { columnLabel, readColumn } from "@/lib/messages/announcements";
import { cardName } from "@/lib/messages/cards";
import { t } from "@/lib/messages/table";
import { addElement, setAttribute, setText } from "../ui/dom";
import { listenForPress } from "../ui/press";

export interface Playing {
  onMove(move: CardMove): void;
  /** The card that a move would take, for dragging. */
  cardFor(move: CardMove): HTMLElement | null;
}

let boards = 0;

/** Buttons on a board that can be played, and described images on one that cannot. */
export class Piles {
  private readonly columns: { target: HTMLElement; description: HTMLElement; summary?: string }[];
  private readonly waste: HTMLElement;
  private readonly stock: HTMLElement;

  constructor(layer: HTMLElement, playing: Playing | null) {
    const board = ++boards;
    const addTarget = (className: string, move?: CardMove): HTMLElement => {
      const isButton = playing !== null && move !== undefined;
      const target = addElement(layer, `board-target ${className}`, isButton ? "button" : "div");
      target.setAttribute(isButton ? "type" : "role", isButton ? "button" : "img");
      if (isButton)
        listenForPress(target, () => playing.onMove(move), {
          card: () => playing.cardFor(move),
          waste: () => this.waste,
        });
      return target;
    };

    layer.replaceChildren();
    this.columns = COLUMNS.map((column) => {
      const target = addTarget("board-column", columnMove(column));
      const description = Object.assign(addElement(target, "", "span"), {
        hidden: true,
        id: `column-${board}-${column}`,
      });
      target.style.setProperty("--column", String(column));
      target.setAttribute("aria-describedby", description.id);
      return { target, description };
    });
    this.waste = addTarget("board-waste");
    this.stock = addTarget("board-stock", "d");
  }

  show(view: BoardView): void {
    this.columns.forEach((shown, column) => {
      const [cards, isPlayable] = [columnCards(view, column), view.playable.includes(column)];
      const summary = `${cards} ${isPlayable}`;
      if (summary === shown.summary) return;
      if (!shown.summary?.startsWith(`${cards} `)) setText(shown.description, readColumn(column, cards));
      shown.target.setAttribute("aria-label", columnLabel(column, cards.at(-1), isPlayable));
      shown.summary = summary;
    });
    setAttribute(this.waste, "aria-label", t("board.waste", { card: cardName(wasteCard(view)) }));
    setAttribute(this.stock, "aria-label", t("board.stock", { cards: view.stockLeft }));
  }
}
