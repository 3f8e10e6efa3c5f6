// Where each card lies, in pixels. Styles lay the board out for its box, and these lengths are read from them.
import type { BoardView } from "@/lib/engine/board-view";
import { COLUMN_CARDS, STOCK_SIZE } from "@/lib/engine/layout";
import type { Placement } from "./placements";

const LENGTHS = [
  ...["board-w", "board-h", "card-w", "card-h", "pile-w", "pitch", "step", "columns-x", "columns-y"],
  ...["waste-x", "waste-y", "stock-x", "stock-y", "fan-x", "fan-w"],
] as const;

export type Lengths = Record<(typeof LENGTHS)[number], number>;

export function readLengths(area: Element): Lengths {
  const style = getComputedStyle(area);
  return Object.fromEntries(LENGTHS.map((name) => [name, parseFloat(style.getPropertyValue(`--${name}`))])) as Lengths;
}

export interface Spot {
  x: number;
  y: number;
  /** In degrees. */
  turn: number;
  /** 1 is the size of a card on the waste. */
  scale: number;
  /** A card in the stock stands edge-on, so that it turns over as it leaves. */
  isEdgeOn?: boolean;
}

/** A win spreads the waste into a fan, and a perfect win into a whole ring. */
export type Spread = { cards: number; middle: number; isRing: boolean };

/** It is centred on the cards that show, since a puzzle keeps the bottom of its waste face down. */
export function spreadOf({ cards, waste }: BoardView, isRing: boolean): Spread {
  const lowest = waste.findIndex((slot) => cards[slot] !== null);
  return { cards: waste.length, middle: (lowest + waste.length - 1) / 2, isRing };
}

const FAN_DEGREES = 215 / (COLUMN_CARDS + STOCK_SIZE);

function inSpread(level: number, { cards, middle, isRing }: Spread, at: Lengths): Spot {
  // In radii, how tall the whole figure is.
  const height = isRing ? 2 : 1.45;
  const radius = Math.min(at["board-w"] / 2, at["board-h"] / height) - 8;
  const width = Math.min(at["pile-w"], at["card-w"] * Math.min(1.15, radius / (2.1 * at["card-h"])));
  const turn = (level - middle) * (isRing ? 360 / cards : FAN_DEGREES);
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  const half = width / 2;
  const [x, y] = [at["board-w"] / 2, (at["board-h"] - height * radius) / 2 + radius];
  return { x: x - half * cos + radius * sin, y: y - half * sin - radius * cos, turn, scale: width / at["pile-w"] };
}

export function spotOf({ place, column, row, level, fan }: Placement, spread: Spread | null, at: Lengths): Spot {
  const pile = { turn: 0, scale: 1 };
  if (place === "stock") return { ...pile, x: at["stock-x"] + at["pile-w"] / 2, y: at["stock-y"], isEdgeOn: true };
  if (place === "column") {
    const scale = at["card-w"] / at["pile-w"];
    return { x: at["columns-x"] + column * at.pitch, y: at["columns-y"] + row * at.step, turn: 0, scale };
  }
  if (spread) return inSpread(level, spread, at);
  return { ...pile, x: at["waste-x"] - Math.min(fan * at["fan-x"], at["fan-w"]), y: at["waste-y"] };
}

/** Always the same three functions, so that any two can be interpolated. Whole pixels keep edges sharp. */
export function transformOf({ x, y, turn, scale, isEdgeOn }: Spot): string {
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  return `translate(${snap(x)}px,${snap(y)}px) rotate(${turn}deg) scale(${isEdgeOn ? 0 : scale},${scale})`;
}
