// The caddie for score, and how true the review's figures are and how often it can say why.
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { play } from "@/lib/solver/caddie";
import { sharedKernel } from "@/lib/solver/kernel";
import { playForScore } from "@/lib/solver/strokes/caddie";
import { reviewStrokes } from "@/lib/solver/strokes/review";
import { exactlyValued } from "../support/fixtures";
import { REFERENCE_PLAYERS, referenceGame } from "../support/reference-games";
import { atMost, machine, mean, numberedLayouts, rounded, sum, target, timed } from "./solver/measure";

const DEALS = 1000;
const SCORE_TARGETS: Record<Rules, number> = { strict: 4.8, queens: 2.85, wrap: -1.3 };
const TIMED_DEALS = 200;
const REVIEWED = { first: 5001, count: 200 };

function caddie(rules: Rules) {
  const toWinMs: number[] = [];
  const games = numberedLayouts(1, DEALS).map((layout, index) => {
    const start = startPosition(rules, layout);
    if (index < TIMED_DEALS) toWinMs.push(timed(() => play(start)).ms);
    return timed(() => playForScore(start));
  });
  const scores = games.map(({ result }) => result.score);
  const ms = mean(games.slice(0, TIMED_DEALS).map(({ ms }) => ms));
  atMost(`Mean score on deals 1–${DEALS}, ${rules}`, mean(scores), "", SCORE_TARGETS[rules]);
  console.log(
    `        It wins ${rounded(100 * mean(scores.map((score) => Number(score <= 0))))}% in ${rounded(ms)} ms a game.`,
  );
  atMost("Its time against the caddie that plays to win", ms / mean(toWinMs), "×", 4);
}

function errors(table: Parameters<typeof exactlyValued>[0]) {
  const games = exactlyValued(table).map((exact) => ({ exact, review: reviewStrokes(exact.game) }));
  for (const field of ["expected", "lost"] as const) {
    const gaps = games.map(({ exact, review }) => review[field] - exact[field]);
    atMost(`Mean error of ${field} over the ${games.length} games of ${table}`, mean(gaps.map(Math.abs)), "", 0.7);
    console.log(`        Bias ${rounded(mean(gaps))}, and ${rounded(Math.max(...gaps.map(Math.abs)))} at worst.`);
  }
}

function reasons(rules: Rules) {
  const reviews = numberedLayouts(REVIEWED.first, REVIEWED.count).map((layout, index) =>
    timed(() => reviewStrokes(referenceGame(REFERENCE_PLAYERS[index % REFERENCE_PLAYERS.length], rules, layout))),
  );
  const codes = reviews.flatMap(({ result }) =>
    result.decisions.flatMap(({ lost, reason }) => (lost >= 1 ? reason!.code : [])),
  );
  const share = (code: string) => (100 * sum(codes.map((other) => Number(other === code)))) / codes.length;
  const specific = 100 - share("general");
  target(
    `Specific reasons, ${rules}: ${rounded(specific)}% of ${codes.length} decisions (at least 80%)`,
    specific >= 80,
  );
  console.log(`        ${[...new Set(codes)].map((code) => `${code} ${Math.round(share(code))}%`).join(", ")}`);
  atMost("The slowest review", Math.max(...reviews.map(({ ms }) => ms)), " ms", 1000);
}

console.log(`CPU time. ${machine}.`);
errors("exact-strokes");
errors("exact-strokes-unseen");
RULE_SETS.forEach(reasons);
RULE_SETS.forEach(caddie);
const heap = process.memoryUsage().heapUsed / 1e6;
atMost(
  "The kernel's memory, and all of this program's heap",
  sharedKernel().exports.memory.buffer.byteLength / 1e6 + heap,
  " MB",
  32,
);
