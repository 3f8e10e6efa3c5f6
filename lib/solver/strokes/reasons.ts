// Finds a plain, true cause for one run's being better than another. The search has already said that it is.
import { type Card, KING, rankOf } from "../../engine/card";
import { COLUMNS } from "../../engine/layout";
import { type ColumnMove, columnOf } from "../../engine/move";
import type { Reason } from "../../engine/reason";
import { fits, ranksThatFit } from "../../engine/rules";
import { stopsByMove } from "../stops";
import { afterRun, countRanks, heightsIn, stockLeftIn, type View } from "../view";
import { RANKS, shortfall, type Supply, supplyOf, takersOf } from "./supply";

type Choice = ReturnType<typeof afterRun> & { run: string };
type Finder = (played: Choice, better: Choice, before: View) => Reason | null;

const extraCards = (played: Choice, better: Choice): number => better.run.length - played.run.length;
const takenOnlyBy = (one: Choice, other: Choice): Card[] => one.taken.filter((card) => !other.taken.includes(card));

const missedWin: Finder = (_, better) => (better.columns.flat().length === 0 ? { code: "missed-win" } : null);

const stoppedEarly: Finder = (played, better) =>
  extraCards(played, better) > 0 && better.run.startsWith(played.run)
    ? {
        code: "longer-run",
        played: played.run.length,
        better: better.run.length,
        next: better.taken[played.run.length],
      }
    : null;

const kingOnWaste: Finder = (played, better) => {
  const card = played.taken.at(-1);
  if (card === undefined || rankOf(card) !== KING || ranksThatFit(played.rules, KING).length > 0) return null;
  return extraCards(played, better) > 0 && !better.taken.includes(card) ? { code: "king-on-waste", card } : null;
};

const otherCard: Finder = (played, better) => {
  const at = played.taken.findIndex((card, index) => card !== better.taken[index]);
  const card = better.taken[at];
  if (card === undefined || rankOf(card) !== rankOf(played.taken[at]) || played.taken.includes(card)) return null;
  const next = better.run.indexOf(better.run[at], at + 1);
  return next < 0 || extraCards(played, better) < 0 ? null : { code: "other-card", card, uncovers: better.taken[next] };
};

const longerBy =
  (cards: number): Finder =>
  (played, better) =>
    extraCards(played, better) >= cards
      ? { code: "longer-run", played: played.run.length, better: better.run.length }
      : null;

/** Finds a rank whose supply after the played run `isWorse` than after the better one. */
const bySupply =
  (code: "stranded" | "short-supply", isWorse: (played: Supply, better: Supply) => boolean): Finder =>
  (played, better) => {
    if (stockLeftIn(played) === 0) return null;
    const [afterPlayed, afterBetter] = [played, better].map((view) => supplyOf(view, heightsIn(view)));
    const rank = afterPlayed.findIndex((supply, at) => isWorse(supply, afterBetter[at]));
    if (rank < 0) return null;
    const { left, takers } = afterPlayed[rank];
    const cards = [...takenOnlyBy(better, played), ...played.columns.flat()];
    const card = cards.find((other) => rankOf(other) === rank)!;
    // Where both runs spend as many takers, the fault is in the card that was left.
    if (code === "short-supply" || takers >= afterBetter[rank].takers) return { code, card, left, takers };
    const spent = takenOnlyBy(played, better).findLast((taker) => fits(played.rules, rankOf(taker), rank));
    return { code, card, left, takers, spent };
  };

const stranded = bySupply("stranded", (played, better) => shortfall(played) > shortfall(better));

const spare = ({ left, takers }: Supply): number => (left === 0 ? Infinity : takers - left);

const shortSupply = bySupply(
  "short-supply",
  (played, better) => shortfall(played) === 0 && spare(played) <= 1 && spare(played) < spare(better),
);

const hardCard: Finder = (played, better) => {
  const [playedRanks, betterRanks] = [countRanks(played.taken), countRanks(better.taken)];
  for (const card of takenOnlyBy(better, played)) {
    const takers = takersOf(played.rules, rankOf(card));
    if (takers.length === 1 && betterRanks[rankOf(card)] > playedRanks[rankOf(card)])
      return { code: "hard-card", card, rank: takers[0] };
  }
  return null;
};

const keptLink: Finder = (played, better) => {
  if (extraCards(played, better) >= 0) return null;
  const { rules, columns, unseen } = better;
  for (const card of takenOnlyBy(played, better)) {
    const column = columns.findIndex((cards) => cards.at(-1) === card);
    if (column < 0 || takersOf(rules, rankOf(card)).every((rank) => unseen[rank] === 0)) continue;
    // A card that the played run took anyway is no gain.
    const next = columns
      .flatMap((cards, at) => cards.at(at === column ? -2 : -1) ?? [])
      .find((other) => fits(rules, rankOf(card), rankOf(other)) && !played.taken.includes(other));
    if (next !== undefined) return { code: "kept-link", card, next };
  }
  return null;
};

/** By rank, the longest run that drawing it would start, or 0 if the stock lacks it. */
const nextRuns = (view: View): number[] =>
  RANKS.map((rank) => {
    const stops = view.unseen[rank] === 0 ? [] : stopsByMove({ ...view, waste: rank * 4 }).flat();
    return stops.reduce((longest, { run }) => Math.max(longest, run.length), 0);
  });

const setUp: Finder = (played, better) => {
  const [afterPlayed, afterBetter] = [nextRuns(played), nextRuns(better)];
  const gains = RANKS.map((rank) => afterBetter[rank] - afterPlayed[rank]);
  const rank = gains.indexOf(Math.max(...gains));
  // A run that is only put off until the next draw is no gain.
  const meanGain = gains.reduce((sum, gain, at) => sum + gain * played.unseen[at], 0) / stockLeftIn(played);
  if (!(meanGain > 0) || gains[rank] < Math.max(2, 1 - extraCards(played, better))) return null;
  return { code: "set-up", rank, played: afterPlayed[rank], better: afterBetter[rank] };
};

const emptyColumn: Finder = (played, better) => {
  const open = ({ columns }: Choice): number => columns.filter(({ length }) => length > 0).length;
  const card = takenOnlyBy(played, better).find((taken) => better.columns.some(([buried]) => buried === taken));
  return card !== undefined && stockLeftIn(played) > 0 && open(played) < open(better)
    ? { code: "empty-column", card }
    : null;
};

const tallColumn: Finder = (played, better, before) => {
  const heights = heightsIn(played);
  const tallest = COLUMNS.filter((column) => heights[column] === Math.max(...heightsIn(before)));
  const at = [...better.run].findIndex((move) => tallest.includes(columnOf(move as ColumnMove)));
  const tookFromShort = COLUMNS.some(
    (column) => heights[column] < better.columns[column].length && heights[column] <= Math.max(...heights) - 3,
  );
  return at >= 0 && tookFromShort ? { code: "tall-column", card: better.taken[at] } : null;
};

/** The plainest causes come first. */
const FINDERS = [
  missedWin,
  stoppedEarly,
  kingOnWaste,
  otherCard,
  longerBy(2),
  stranded,
  hardCard,
  longerBy(1),
  keptLink,
  setUp,
  emptyColumn,
  shortSupply,
  tallColumn,
];

/** Both runs must be legal, and `better` the one with the lower expected score. */
export function reasonFor(view: View, played: string, better: string): Reason {
  const [worse, best] = [played, better].map((run) => ({ ...afterRun(view, run), run }));
  for (const find of FINDERS) {
    const reason = find(worse, best, view);
    if (reason) return reason;
  }
  return { code: "general" };
}
