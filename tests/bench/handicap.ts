// Whether the handicap tells players apart, and is moved less by luck and by a deal's level than average score is.
import { LEVELS } from "@/lib/engine/deal";
import { HANDICAP_GAMES, handicapOf } from "@/lib/engine/handicap";
import { formatLayout } from "@/lib/engine/layout";
import { parseLayoutCode } from "@/lib/engine/layout-code";
import { scoreOf, startPosition } from "@/lib/engine/position";
import { randomFrom } from "@/lib/engine/random";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import STOCK from "@/lib/server/features/deals/first-stock.json";
import { turnsOf } from "@/lib/solver/strokes/account";
import { assess } from "@/lib/solver/strokes/assess";
import { playForScore } from "@/lib/solver/strokes/caddie";
import { weigh, type Weighing } from "@/lib/solver/strokes/options";
import { stepsOf } from "@/lib/solver/strokes/review";
import { viewOf } from "@/lib/solver/view";
import { REFERENCE_PLAYERS, referenceGame } from "../support/reference-games";
import { machine, mean, rounded, target } from "./solver/measure";

const DEALS_PER_LEVEL = 100;
const CAREERS = 2000;
/** From the worst to the best. */
const PLAYERS = [...REFERENCE_PLAYERS, "caddie"] as const;

const dealsUnder = (rules: Rules) =>
  LEVELS.flatMap((level) =>
    Object.keys(STOCK[rules][level])
      .slice(0, DEALS_PER_LEVEL)
      .map((code) => ({ level, cards: parseLayoutCode(code)! })),
  );

/** Every player's game on every deal. */
const gamesUnder = (rules: Rules) =>
  dealsUnder(rules).flatMap(({ level, cards }) => {
    // The players meet many of the same positions.
    const known = new Map<string, Weighing>();
    const layout = formatLayout(cards);
    return PLAYERS.map((player) => {
      const { moves } =
        player === "caddie" ? playForScore(startPosition(rules, cards)) : referenceGame(player, rules, cards);
      const steps = stepsOf({ rules, layout, moves });
      const weighings = turnsOf(steps).map(({ position }) => {
        const key = `${position.heights} ${position.drawn}`;
        return known.get(key) ?? known.set(key, weigh(viewOf(position))).get(key)!;
      });
      return { player, level, score: scoreOf(steps.at(-1)!.position), ...assess(steps, weighings) };
    });
  });

type Games = ReturnType<typeof gamesUnder>;

const MEASURES = {
  handicap: handicapOf,
  "average score": (games: Games) => mean(games.map(({ score }) => score)),
};

function deviation(values: number[]) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

function measure(rules: Rules) {
  const games = gamesUnder(rules);
  const random = randomFrom([1]);
  const players = PLAYERS.map((player) => {
    const own = games.filter((game) => game.player === player);
    const pooled = own.filter(({ level }) => level !== "beginner");
    const career = () => Array.from({ length: HANDICAP_GAMES }, () => pooled[random(pooled.length)]);
    return { player, own, careers: Array.from({ length: CAREERS }, career) };
  });
  const [handicap, score] = Object.entries(MEASURES).map(([name, figureOf]) =>
    players.map(({ player, own, careers }, rank) => {
      const figures = careers.map(figureOf);
      const byLevel = LEVELS.map((level) => figureOf(own.filter((game) => game.level === level)));
      const worse = players[rank - 1]?.careers.map(figureOf);
      return {
        measure: name,
        player,
        mean: rounded(mean(figures)),
        deviation: rounded(deviation(figures)),
        "gap between levels": rounded(Math.max(...byLevel) - Math.min(...byLevel)),
        "% of careers ahead of the row above": worse
          ? rounded(100 * mean(figures.map((figure, at) => Number(figure < worse[at]))))
          : null,
      };
    }),
  );

  console.log(`\n${rules}`);
  console.table([...handicap, ...score]);
  target(
    `the handicap orders the players: ${handicap.map(({ player, mean }) => `${player} ${mean}`).join(", ")}`,
    handicap.every(({ mean }, rank) => rank === 0 || mean < handicap[rank - 1].mean),
  );
  for (const spread of ["deviation", "gap between levels"] as const) {
    const ratio = Math.max(...handicap.map((row, rank) => row[spread] / score[rank][spread]));
    target(`its ${spread} is at most ${rounded(ratio)} of average score's (under 1)`, ratio < 1);
  }
}

console.log(
  `${CAREERS} careers of ${HANDICAP_GAMES} games for each player, drawn from their games on ${DEALS_PER_LEVEL} deals each of Easy, Medium and Hard. Levels add as many beginner deals. The caddie plays for score. ${machine}.`,
);
RULE_SETS.forEach(measure);
