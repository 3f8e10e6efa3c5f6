import { PAR } from "../../engine/position";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatMoment, formatNumber, formatPercent, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const MEDAL_NAMES: typeof en.MEDAL_NAMES = {
  bronze: "Médaille de bronze",
  silver: "Médaille d’argent",
  gold: "Médaille d’or",
};

export const MEDAL_RULES: typeof en.MEDAL_RULES = {
  bronze: "Le par ou mieux",
  silver: "Une victoire",
  gold: "Le meilleur possible",
};

const BANDS = {
  gentle: "Jour tranquille : prévoir quelques cartes suffit en général pour gagner.",
  friendly: "Jour clément : en prévoyant quelques cartes, on gagne plus d’une fois sur deux.",
  even: "Jour équilibré : en jouant bien, vous avez vos chances.",
  testing: "Jour exigeant : pour gagner, il faut un plan.",
  tough: "Jour corsé : le par est un bon score.",
  fierce: "Le jour le plus dur de la semaine : gagner est un exploit.",
};

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

export const dailyText: typeof en.dailyText = {
  title: (date) => `Donne du jour, ${formatDate(date)}`,
  band: (band) => BANDS[band],
  aboutRanking:
    "Le classement public repose sur la confiance. Chaque score est vérifié en rejouant la partie, mais rien ne peut prouver qu’un joueur n’avait pas vu les cartes. Seule votre première partie sur une donne du jour est classée, et les ex æquo partagent la même place. Les invités sont classés aussi ; avec <account>un compte</account>, votre nom apparaît.",
  streak: "Jours de suite",
  bestStreak: "Meilleure série",
  winStreak: "Série gagnante",
  aboutStreak: "Pour garder votre série, terminez une donne du jour, gagnée ou non.",
  nextDaily: "Prochaine donne",
  place: (isTied) => (isTied ? "Place ex æquo" : "Place"),
  firstTryCounts: "C’est votre premier essai qui compte, et que vous partagez.",
  placeOf: (rank, players) => `${formatNumber(rank)} sur ${formatNumber(players)}`,
  beaten: (share) => `Mieux que ${formatPercent(Math.floor(share * 100) / 100)} des autres pour l’instant.`,
  share: "Partager le résultat",
  shared({ date, rules, score, medal, how, shape, streak, link }) {
    const result = `${score > 0 ? parPhrase(score, PAR) : "victoire"}${how ? { assisted: ", avec aide", practice: ", à l’entraînement" }[how] : ""}`;
    const days = streak > 1 ? plural(streak, { other: " · 🔥 # jours" }) : "";
    return [
      `Golf Solitaire, donne du ${formatDate(date)} (${RULE_NAMES[rules]})`,
      `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${formatScore(score)}, ${result}${days}`,
      shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
      shape.slice(SQUARES_PER_LINE).map(square).join(""),
      link,
    ].join("\n");
  },
};

export const standingText: typeof en.standingText = {
  ranked: (rank, players, score, isTied) =>
    `Vous êtes numéro ${formatNumber(rank)}${isTied ? " ex æquo" : ""} sur ${formatNumber(players)}, avec un score de ${formatScore(score)}.`,
  begunElsewhere: (result) =>
    `Cette partie n’est pas classée, car vous aviez déjà commencé cette donne du jour <first>dans une autre partie</first>.${result ? ` Celle-là est numéro ${formatNumber(result.rank)}, avec un score de ${formatScore(result.score)}.` : ""}`,
  unranked: {
    open: "Terminez sans indice et sans annuler de tirage pour entrer au classement.",
    unknown: "Votre résultat a été envoyé. Sa place n’est pas connue pour le moment.",
    assisted: "Votre partie a été jouée avec aide : elle n’est pas classée.",
    diverged: "Votre partie a été jouée de deux façons, sur des appareils différents : elle n’est pas classée.",
    previewed: "Vous avez joué ces cartes dans une autre partie : celle-ci n’est pas classée.",
    late: "Cette date est passée : cette partie est un entraînement.",
    voided: "Votre résultat a été retiré par le responsable du site.",
  },
  unsent: (deadline) =>
    `Votre résultat n’est pas encore parvenu au site. Il comptera s’il arrive d’ici le ${formatMoment(deadline)}.`,
  streakCounts: "La terminer compte quand même pour votre série.",
  nobody: (best, caddie) =>
    `Personne n’est encore classé. Le meilleur score possible est ${formatScore(best)}, et le caddie a fait ${formatScore(caddie)}.`,
  chart: (players) =>
    plural(players, {
      one: "Score de # joueur classé, vérifié en rejouant la partie",
      other: "Scores de # joueurs classés, vérifiés en rejouant les parties",
    }),
  rank: "Place",
  player: "Joueur",
  score: "Score",
  you: "Vous",
  unnamed: "Anonyme",
};

const DAY_RESULTS = {
  gold: ", médaille d’or",
  silver: ", médaille d’argent",
  bronze: ", médaille de bronze",
  won: ", donne gagnée",
  finished: ", donne terminée",
  played: ", donne jouée",
};

export const calendarText: typeof en.calendarText = {
  label: "Donnes des jours passés",
  earlier: "Mois précédent",
  later: "Mois suivant",
  month: (date) => formatDate(date, { month: "long", year: "numeric" }),
  weekdays: ["Lu", "Ma", "Me", "Je", "Ve", "Sa", "Di"],
  day: (date, result) => `${formatDate(date)}${result ? DAY_RESULTS[result] : ""}`,
  about:
    "Les douze derniers mois sont ouverts à l’entraînement. En vert, les donnes que vous avez gagnées, ou terminées à temps.",
};
