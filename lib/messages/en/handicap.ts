// The handicap, and the habit that costs most.
import { HANDICAP_GAMES, USUAL_STAKE } from "../../engine/handicap";
import { formatDecimal, plural } from "./format";

export const handicapText = {
  title: "Your handicap",
  figure: (strokes: number): string => formatDecimal(strokes, 1),
  provisional: (games: number): string => `Provisional: ${games} of ${HANDICAP_GAMES} games`,
  about: (games: number): string =>
    `An estimate of the strokes that your choices cost on an ordinary deal, from ${plural(games, { one: "your only game", other: "your last # games" })} without help, at any level. Lower is better: best play is 0, and taking any card that fits is about ${USUAL_STAKE}.`,
  change(strokes: number, games: number): string {
    if (Math.abs(strokes) < 0.5) return `Within half a stroke of where it was ${games} games ago.`;
    return `${formatDecimal(Math.abs(strokes), 1)} strokes ${strokes < 0 ? "better" : "worse"} than ${games} games ago.`;
  },
  chart: (games: number): string => `Handicap after each of your last ${games} games`,
  none: "Play a new deal to its end with no hint and no draw taken back, and your handicap will appear here.",
  looking: (games: number): string =>
    plural(games, { one: "Looking at # more game…", other: "Looking at # more games…" }),
  habit: "Your costliest habit",
  cure: (theme: string): string => `To mend it: ${theme[0].toLowerCase()}${theme.slice(1)}`,
  habitCost: (lost: number, games: number, of: number): string =>
    of === 1
      ? `It cost about ${formatDecimal(lost, 1)} strokes in your game.`
      : `It came up in ${games} of your last ${of} games, and cost about ${formatDecimal(lost, 1)} strokes a game over all of them.`,
  practise: "Practise it",
  replay: "Replay your own mistakes",
};
