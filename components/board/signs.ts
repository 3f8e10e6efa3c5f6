// All that a board shows besides its cards: the stock and its count, what fits, the run, and a flag in each cleared column.
import { runOnWaste } from "@/lib/engine/board-view";
import { COLUMNS } from "@/lib/engine/layout";
import { heatOf } from "@/lib/engine/run";
import { either, rankLabel } from "@/lib/messages/cards";
import { t } from "@/lib/messages/table";
import { addElement, setAttribute, setText } from "../ui/dom";
import { isStill, type Scene } from "./scene";

const SWELL = { scale: [1, 1.45, 1] };
const RIPPLE = { scale: [1, 1.7], opacity: [0.95, 0] };

function whatFits(ranks: readonly number[]): string {
  // A lone number would read as a count.
  if (ranks.length === 1) return t("board.only", { rank: rankLabel(ranks[0]) });
  return either(ranks.map(rankLabel)) ?? t("board.nothingFits");
}

export class Signs {
  private readonly flags: HTMLElement[];
  private readonly parts: Record<"glow" | "stock" | "ripple" | "count" | "fits" | "run" | "names", HTMLElement>;
  private heat = 0;

  /** Some lie `under` the cards, and some `over` them. */
  constructor(under: HTMLElement, over: HTMLElement) {
    this.flags = COLUMNS.map((column) => {
      const flag = addElement(under, "board-flag");
      flag.style.setProperty("--column", String(column));
      return flag;
    });
    this.parts = {
      glow: addElement(under, "board-glow board-waste"),
      stock: addElement(under, "board-back board-stock"),
      ripple: addElement(over, "board-ripple board-waste"),
      count: addElement(over, "board-stock-count"),
      fits: addElement(over, "board-fits"),
      run: addElement(over, "board-run"),
      names: addElement(over, "board-names"),
    };
    setText(addElement(this.parts.names, "board-waste-name"), t("board.wasteName"));
    setText(addElement(this.parts.names, "board-stock-name"), t("board.stockName"));
  }

  showWords({ view }: Scene): void {
    const { count, fits, run } = this.parts;
    const cards = runOnWaste(view);
    setText(count, view.stockLeft);
    setAttribute(fits, "hidden", view.status !== "playing");
    setText(fits, whatFits(view.fits));
    setAttribute(run, "hidden", cards < 2);
    if (cards > 1) setText(run, t("board.run", { cards }));
  }

  dress({ view, pointAt, played, namesPiles }: Scene, isPlayable: boolean, isNewDeal: boolean): void {
    const { glow, stock, ripple, count, run, names } = this.parts;
    const isPlaying = view.status === "playing";
    this.flags.forEach((flag, column) => setAttribute(flag, "data-shown", view.heights[column] === 0));
    setAttribute(stock, "data-depth", Math.ceil(view.stockLeft / 6));
    setAttribute(stock, "data-pointer", pointAt?.[0] === "d" && 1);
    setAttribute(stock, "data-played", played?.[0] === "d");
    setAttribute(count, "data-inviting", isPlayable && isPlaying && view.playable.length === 0);
    setAttribute(names, "hidden", !namesPiles || !isPlaying);

    const heat = heatOf(runOnWaste(view));
    for (const part of [run, glow]) setAttribute(part, "data-heat", heat);
    if (heat > this.heat && !isNewDeal && !isStill()) {
      run.animate(SWELL, { duration: 380, easing: "ease-out" });
      ripple.animate(RIPPLE, { duration: 420, easing: "ease-out", iterations: heat });
    }
    this.heat = heat;
  }
}
