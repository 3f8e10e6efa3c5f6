import type * as en from "../en";
import { PAR } from "../../engine/position";
import { RULE_NAMES } from "./cards";
import { formatDate, formatMoment, formatNumber, formatPercent, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const MEDAL_NAMES: typeof en.MEDAL_NAMES = {
  bronze: "Bronzemedaille",
  silver: "Silbermedaille",
  gold: "Goldmedaille",
};

export const MEDAL_RULES: typeof en.MEDAL_RULES = {
  bronze: "Par oder besser",
  silver: "Ein Sieg",
  gold: "Das Optimum",
};

const BANDS = {
  gentle: "Ein sanfter Tag: Wer ein paar Karten vorausdenkt, gewinnt meist.",
  friendly: "Ein freundlicher Tag: Wer ein paar Karten vorausdenkt, hat gute Chancen.",
  even: "Ein mittlerer Tag: Wer gut spielt, hat eine faire Chance.",
  testing: "Ein kniffliger Tag: Ein Sieg braucht etwas Planung.",
  tough: "Ein harter Tag: Par ist ein guter Score.",
  fierce: "Der härteste Tag der Woche: Ein Sieg ist ein Kunststück.",
};

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

export const dailyText: typeof en.dailyText = {
  title: (date) => `Tagesspiel, ${formatDate(date)}`,
  band: (band) => BANDS[band],
  aboutRanking:
    "Die öffentliche Rangliste beruht auf Vertrauen. Jeder Score wird durch Nachspielen geprüft, doch dass jemand die Karten nicht kannte, lässt sich nicht beweisen. Nur deine erste Partie eines Tagesspiels wird gewertet, und bei Gleichstand wird der Platz geteilt. Auch Gäste werden gewertet; mit <account>einem Konto</account> steht dein Name dabei.",
  streak: "Tagesserie",
  bestStreak: "Beste Serie",
  winStreak: "Siegesserie",
  aboutStreak: "Spiel ein Tagesspiel zu Ende, ob gewonnen oder nicht, und deine Serie hält.",
  nextDaily: "Nächstes Spiel",
  place: (isTied) => (isTied ? "Geteilter Platz" : "Platz"),
  firstTryCounts: "Dein erster Versuch zählt, und ihn teilst du auch.",
  placeOf: (rank, players) => `${formatNumber(rank)} von ${formatNumber(players)}`,
  beaten: (share) => `Bisher besser als ${formatPercent(Math.floor(share * 100) / 100)} der anderen.`,
  share: "Ergebnis teilen",
  shared({ date, rules, score, medal, how, shape, streak, link }) {
    const result = `${score > 0 ? parPhrase(score, PAR) : "gewonnen"}${how ? { assisted: ", mit Hilfe", practice: ", im Training" }[how] : ""}`;
    const days = streak > 1 ? plural(streak, { other: " · 🔥 # Tage" }) : "";
    return [
      `Golf Solitaire, Tagesspiel vom ${formatDate(date)} (${RULE_NAMES[rules]})`,
      `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${formatScore(score)}, ${result}${days}`,
      shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
      shape.slice(SQUARES_PER_LINE).map(square).join(""),
      link,
    ].join("\n");
  },
};

export const standingText: typeof en.standingText = {
  ranked: (rank, players, score, isTied) =>
    `Du bist auf ${isTied ? "dem geteilten " : ""}Platz ${formatNumber(rank)} von ${formatNumber(players)}, mit einem Score von ${formatScore(score)}.`,
  begunElsewhere: (result) =>
    `Diese Partie wird nicht gewertet, weil du dieses Tagesspiel zuerst <first>in einer anderen Partie</first> begonnen hast.${result ? ` Die liegt auf Platz ${formatNumber(result.rank)}, mit einem Score von ${formatScore(result.score)}.` : ""}`,
  unranked: {
    open: "Spiel ohne Tipp zu Ende und leg keine gezogene Karte zurück, dann wirst du gewertet.",
    unknown: "Dein Ergebnis wurde gesendet. Der Platz ist gerade nicht bekannt.",
    assisted: "Du hattest Hilfe, deshalb wird die Partie nicht gewertet.",
    diverged: "Deine Partie wurde auf verschiedenen Geräten unterschiedlich gespielt und wird deshalb nicht gewertet.",
    previewed: "Du hast diese Karten schon in einer anderen Partie gespielt, deshalb wird diese nicht gewertet.",
    late: "Dieser Tag ist vorbei, die Partie gilt also als Training.",
    voided: "Der Betreiber der Website hat dein Ergebnis entfernt.",
  },
  unsent: (deadline) =>
    `Dein Ergebnis hat die Website noch nicht erreicht. Es zählt, wenn es bis zum ${formatMoment(deadline)} Uhr ankommt.`,
  streakCounts: "Spielst du zu Ende, zählt es trotzdem für deine Serie.",
  nobody: (best, caddie) =>
    `Noch ist niemand gewertet. Der bestmögliche Score ist ${formatScore(best)}, der Caddie kam auf ${formatScore(caddie)}.`,
  chart: (players) =>
    plural(players, {
      one: "Score von # gewerteten Person, durch Nachspielen geprüft",
      other: "Scores von # gewerteten Personen, durch Nachspielen geprüft",
    }),
  rank: "Platz",
  player: "Name",
  score: "Score",
  you: "Du",
  unnamed: "Ohne Namen",
};

const DAY_RESULTS = {
  gold: ", Goldmedaille",
  silver: ", Silbermedaille",
  bronze: ", Bronzemedaille",
  won: ", gewonnen",
  finished: ", beendet",
  played: ", gespielt",
};

export const calendarText: typeof en.calendarText = {
  label: "Frühere Tagesspiele",
  earlier: "Voriger Monat",
  later: "Nächster Monat",
  month: (date) => formatDate(date, { month: "long", year: "numeric" }),
  weekdays: ["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"],
  day: (date, result) => `${formatDate(date)}${result ? DAY_RESULTS[result] : ""}`,
  about:
    "Die letzten zwölf Monate stehen zum Training offen. Grün sind Tage, die du gewonnen oder rechtzeitig beendet hast.",
};
