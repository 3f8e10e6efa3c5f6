// The caddie's wins, its speed beside the textbook solver's, and how well its estimates match its results.
import { startPosition } from "@/lib/engine/position";
import { attemptSteps, replayLog } from "@/lib/engine/replay";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { advise, moveChances, play, viewOf } from "@/lib/solver/caddie";
import { isExact } from "@/lib/solver/caddie/outlook";
import { playLongestRun } from "@/lib/solver/longest-run";
import { machine, mean, numberedLayouts, rounded, sum, target, timed } from "./solver/measure";
import { textbookVerdict } from "./solver/textbook";

const DEALS = 2000;
const TEXTBOOK_DEALS = 100;
const REVIEWS = 10;
const WIN_TARGETS: Record<Rules, number> = { strict: 11, queens: 22, wrap: 68 };
const BANDS = [0, 1, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

interface Forecast {
  chance: number;
  won: number;
}

const layouts = numberedLayouts(1, DEALS);
const forecasts: Forecast[] = [];

function measure(rules: Rules) {
  const textbookMs: number[] = [];
  const reviewMs: number[] = [];
  const games = layouts.map((layout, index) => {
    if (index < TEXTBOOK_DEALS) textbookMs.push(timed(() => textbookVerdict(rules, layout)).ms);
    const { result, ms } = timed(() => play(startPosition(rules, layout)));
    const won = Number(result.score <= 0);
    const views = attemptSteps(replayLog(rules, layout, result.moves).step).map(({ position }) => viewOf(position));
    if (index < REVIEWS) reviewMs.push(timed(() => views.map(moveChances)).ms);

    // One forecast a game keeps them independent. Exact chances would flatter the result, so they are left out.
    const estimated = views.filter((view) => !isExact(view));
    const advice = advise(estimated[index % estimated.length]);
    if (advice !== null) forecasts.push({ chance: advice.chance, won });
    return { won, ms };
  });
  return {
    rules,
    "caddie wins %": 100 * mean(games.map(({ won }) => won)),
    "longest-run wins %":
      100 * mean(layouts.map((layout) => Number(playLongestRun(startPosition(rules, layout)).score <= 0))),
    "game ms": mean(games.map(({ ms }) => ms)),
    "textbook verdict ms": mean(textbookMs),
    "slowest review ms": Math.max(...reviewMs),
  };
}

const rows = RULE_SETS.map(measure);
console.log(
  `Deals 1–${DEALS}; the textbook solver on 1–${TEXTBOOK_DEALS}; reviews on 1–${REVIEWS}. CPU time. ${machine}.`,
);
console.table(
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, value]) => [name, typeof value === "number" ? Number(value.toFixed(2)) : value]),
    ),
  ),
);

const bands = BANDS.slice(1)
  .map((top, index) => ({
    name: `${BANDS[index]}–${top}%`,
    held: forecasts.filter(({ chance }) => 100 * chance >= BANDS[index] && (100 * chance < top || top === 100)),
  }))
  .filter(({ held }) => held.length > 0)
  .map(({ name, held }) => ({
    estimate: name,
    games: held.length,
    "mean estimate %": rounded(100 * mean(held.map(({ chance }) => chance))),
    "won %": rounded(100 * mean(held.map(({ won }) => won))),
  }));
console.table(bands);
const gap = sum(bands.map((band) => band.games * Math.abs(band["mean estimate %"] - band["won %"]))) / forecasts.length;
const brier = mean(forecasts.map(({ chance, won }) => (chance - won) ** 2));
console.log(`Estimates are ${rounded(gap)} points from results on average. Brier score ${rounded(brier)}.`);

for (const { rules, "caddie wins %": wins } of rows) {
  target(
    `the caddie wins ${wins.toFixed(2)}% under ${rules} (at least ${WIN_TARGETS[rules]})`,
    wins >= WIN_TARGETS[rules],
  );
}
const ratio = sum(rows.map((row) => row["game ms"])) / sum(rows.map((row) => row["textbook verdict ms"]));
target(`a game takes ${rounded(ratio)} of a textbook verdict's time (under 1)`, ratio < 1);
const review = Math.max(...rows.map((row) => row["slowest review ms"]));
target(`chances for every move of a game take at most ${rounded(review)} ms (under 2000)`, review < 2000);
