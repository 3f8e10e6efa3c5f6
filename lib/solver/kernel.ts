import { type Card, DECK_SIZE, RANK_COUNT, rankOf } from "../engine/card";
import { COLUMN_COUNT } from "../engine/layout";
import { fits, type Rules } from "../engine/rules";
import { KERNEL_BASE64 } from "./generated/kernel-bytes";
import { NO_RANK } from "./rank-table";
import { heightsIn, type View } from "./view";

type Address = { readonly value: number };

/** What `assembly/index.ts` exports. Each name is described where it is defined. */
interface KernelExports {
  memory: WebAssembly.Memory;
  FOLLOWERS: Address;
  HEIGHTS: Address;
  COLUMN_RANKS: Address;
  STOCK: Address;
  ROUTE: Address;
  UNSEEN: Address;
  STANDING: Address;
  LAYOUT: Address;
  WORST_SCORE: { readonly value: number };
  cardsLeft: { readonly value: number };
  choices: { readonly value: number };
  prepareRules(): void;
  sweep(waste: number, cardsLeft: number, maxDraws: number, maxLeft: number, width: number): number;
  wasExhaustive(): 0 | 1;
  exactWork(): number;
  exactValues(forScore: boolean): void;
  roughScores(stockLeft: number): void;
  roughValues(stockLeft: number, discount: number): void;
  preparePlayers(seed: number): void;
  playGames(games: number, sight: number, isCrowd: boolean): number;
}

const BYTES_PER_COLUMN = 8;

/** The WebAssembly module and views of its memory, which is all the working memory a solver has and never grows. */
export class Kernel {
  readonly exports: KernelExports;
  readonly stock: Uint8Array;
  readonly route: Uint8Array;
  readonly unseen: Uint8Array;
  private readonly standing: Float32Array;
  private readonly followers: Uint16Array;
  private readonly heights: Uint8Array;
  private readonly columnRanks: Uint8Array;
  private readonly layout: Uint8Array;
  private rules: Rules | null = null;

  constructor() {
    const bytes = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as KernelExports;
    const { memory, FOLLOWERS, HEIGHTS, COLUMN_RANKS, STOCK, ROUTE, UNSEEN, STANDING, LAYOUT } = this.exports;
    this.stock = new Uint8Array(memory.buffer, STOCK.value);
    this.route = new Uint8Array(memory.buffer, ROUTE.value);
    this.unseen = new Uint8Array(memory.buffer, UNSEEN.value, RANK_COUNT);
    this.standing = new Float32Array(memory.buffer, STANDING.value);
    this.followers = new Uint16Array(memory.buffer, FOLLOWERS.value, RANK_COUNT);
    this.heights = new Uint8Array(memory.buffer, HEIGHTS.value, COLUMN_COUNT);
    this.columnRanks = new Uint8Array(memory.buffer, COLUMN_RANKS.value, COLUMN_COUNT * BYTES_PER_COLUMN);
    this.layout = new Uint8Array(memory.buffer, LAYOUT.value, DECK_SIZE);
  }

  /** For the players, whose games follow from the seed. */
  loadLayout(rules: Rules, layout: readonly Card[], seed: number): void {
    if (rules !== this.rules) this.loadRules(rules);
    for (let index = 0; index < DECK_SIZE; index++) this.layout[index] = rankOf(layout[index]);
    this.exports.preparePlayers(seed);
  }

  loadColumns(rules: Rules, heights: readonly number[], cardAt: (column: number, row: number) => Card): void {
    if (rules !== this.rules) this.loadRules(rules);
    this.heights.set(heights);
    this.columnRanks.fill(NO_RANK);
    heights.forEach((height, column) => {
      for (let row = 0; row < height; row++) {
        this.columnRanks[column * BYTES_PER_COLUMN + row + 1] = rankOf(cardAt(column, row));
      }
    });
  }

  /** The value of standing at these heights, by the valuation that ran last. */
  standingAt(heights: readonly number[]): number {
    const shape = heights.reduceRight((number, height, column) => number * (this.heights[column] + 1) + height, 0);
    return this.standing[shape];
  }

  private loadRules(rules: Rules): void {
    this.followers.fill(0);
    for (let waste = 0; waste < RANK_COUNT; waste++) {
      for (let rank = 0; rank < RANK_COUNT; rank++) if (fits(rules, waste, rank)) this.followers[waste] |= 1 << rank;
    }
    this.exports.prepareRules();
    this.rules = rules;
  }
}

let shared: Kernel | undefined;

/** This thread's kernel, made at first use. Callers load all that they need, so nothing carries over between them. */
export const sharedKernel = (): Kernel => (shared ??= new Kernel());

export function kernelHolding(view: View): Kernel {
  const kernel = sharedKernel();
  kernel.loadColumns(view.rules, heightsIn(view), (column, row) => view.columns[column][row]);
  kernel.unseen.set(view.unseen);
  return kernel;
}
