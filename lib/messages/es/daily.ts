import { PAR } from "../../engine/position";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatMoment, formatNumber, formatPercent, formatScore, plural } from "./format";
import { capital } from "./grammar";
import { parPhrase } from "./kinds";

export const MEDAL_NAMES: typeof en.MEDAL_NAMES = {
  bronze: "Medalla de bronce",
  silver: "Medalla de plata",
  gold: "Medalla de oro",
};

export const MEDAL_RULES: typeof en.MEDAL_RULES = {
  bronze: "Par o mejor",
  silver: "Una victoria",
  gold: "Lo mejor posible",
};

const BANDS = {
  gentle: "Un día suave: prever unas pocas cartas suele bastar para ganar.",
  friendly: "Un día amable: previendo unas pocas cartas se gana más de lo que se pierde.",
  even: "Un día normal: jugando bien hay buenas opciones.",
  testing: "Un día exigente: para ganar hay que planear.",
  tough: "Un día duro: el par es un buen resultado.",
  fierce: "El día más duro de la semana: ganar es una hazaña.",
};

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

export const dailyText: typeof en.dailyText = {
  title: (date) => `Mano del día, ${formatDate(date)}`,
  band: (band) => BANDS[band],
  aboutRanking:
    "La clasificación pública se basa en la confianza. Cada puntuación se verifica reproduciendo la partida, pero nada puede demostrar que un jugador no hubiera visto las cartas. Solo se clasifica tu primera partida de cada mano del día, y los empatados comparten puesto. Los invitados también se clasifican; con <account>una cuenta</account> aparece tu nombre.",
  streak: "Racha de días",
  bestStreak: "Mejor racha",
  winStreak: "Racha ganadora",
  aboutStreak: "Termina una mano del día, ganes o no, para mantener tu racha.",
  nextDaily: "Próxima mano",
  place: (isTied) => (isTied ? "Puesto (empate)" : "Puesto"),
  firstTryCounts: "Tu primer intento es el que cuenta y el que compartes.",
  placeOf: (rank, players) => `${formatNumber(rank)} de ${formatNumber(players)}`,
  beaten: (share) => `Mejor que el ${formatPercent(Math.floor(share * 100) / 100)} de los demás, por ahora.`,
  share: "Compartir resultado",
  shared({ date, rules, score, medal, how, shape, streak, link }) {
    const result = `${score > 0 ? parPhrase(score, PAR) : "victoria"}${how ? { assisted: ", con ayuda", practice: ", de práctica" }[how] : ""}`;
    const days = streak > 1 ? plural(streak, { other: " · 🔥 # días" }) : "";
    return [
      `Golf Solitaire, mano del ${formatDate(date)} (${RULE_NAMES[rules]})`,
      `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${formatScore(score)}, ${result}${days}`,
      shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
      shape.slice(SQUARES_PER_LINE).map(square).join(""),
      link,
    ].join("\n");
  },
};

export const standingText: typeof en.standingText = {
  ranked: (rank, players, score, isTied) =>
    `${isTied ? "Compartes" : "Ocupas"} el puesto ${formatNumber(rank)} de ${formatNumber(players)}, con una puntuación de ${formatScore(score)}.`,
  begunElsewhere: (result) =>
    `Esta partida no se clasifica, porque antes empezaste esta mano del día <first>en otra partida</first>.${result ? ` Esa ocupa el puesto ${formatNumber(result.rank)}, con una puntuación de ${formatScore(result.score)}.` : ""}`,
  unranked: {
    open: "Termina sin pistas y sin deshacer un robo, y entrarás en la clasificación.",
    unknown: "Tu resultado se ha enviado. Por ahora no se sabe su puesto.",
    assisted: "Tu partida tuvo ayuda, así que no se clasifica.",
    diverged: "Tu partida se jugó de dos formas, en distintos dispositivos, así que no se clasifica.",
    previewed: "Ya jugaste estas cartas en otra partida, así que esta no se clasifica.",
    late: "Esta fecha ya pasó, así que la partida es de práctica.",
    voided: "El responsable del sitio retiró tu resultado.",
  },
  unsent: (deadline) =>
    `Tu resultado aún no ha llegado al sitio. Contará si llega antes del ${formatMoment(deadline)}.`,
  streakCounts: "Terminarla sigue contando para tu racha.",
  nobody: (best, caddie) =>
    `Aún no hay nadie en la clasificación. La mejor puntuación posible es ${formatScore(best)}, y el caddie hizo ${formatScore(caddie)}.`,
  chart: (players) =>
    plural(players, {
      one: "Puntuación de # jugador clasificado, verificada reproduciendo su partida",
      other: "Puntuaciones de # jugadores clasificados, verificadas reproduciendo sus partidas",
    }),
  rank: "Puesto",
  player: "Jugador",
  score: "Puntos",
  you: "Tú",
  unnamed: "Sin nombre",
};

const DAY_RESULTS = {
  gold: ", medalla de oro",
  silver: ", medalla de plata",
  bronze: ", medalla de bronce",
  won: ", ganada",
  finished: ", terminada",
  played: ", jugada",
};

export const calendarText: typeof en.calendarText = {
  label: "Días anteriores",
  earlier: "Mes anterior",
  later: "Mes siguiente",
  month: (date) => capital(formatDate(date, { month: "long", year: "numeric" })),
  weekdays: ["Lu", "Ma", "Mi", "Ju", "Vi", "Sá", "Do"],
  day: (date, result) => `${formatDate(date)}${result ? DAY_RESULTS[result] : ""}`,
  about: "Puedes practicar con el último año. En verde, los días que ganaste o terminaste a tiempo.",
};
