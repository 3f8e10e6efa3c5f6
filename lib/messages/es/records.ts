import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { capital } from "./grammar";
import { parPhrase } from "./kinds";

const DAY_MS = 24 * 60 * 60 * 1000;

const inTenths = (value: number): number => Math.round(value * 10) / 10;

export const gamesText: typeof en.gamesText = {
  show: "Mostrar",
  shelves: { all: "Todas", unfinished: "En curso", finished: "Terminadas" },
  empty: {
    all: "Cada partida que juegas se guarda aquí, para seguirla o analizarla.",
    unfinished: "No tienes partidas en curso.",
    finished: "No tienes partidas terminadas.",
  },
  play: "Ir a la mesa",
  localOnly: "No se puede conectar con el sitio, así que solo ves las partidas de este dispositivo.",
  day(date, today) {
    const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const name = ["Hoy", "Ayer"][(Date.parse(today) - Date.parse(date)) / DAY_MS];
    return name ?? capital(formatDate(date, { weekday: "long", day: "numeric", month: "long", year }));
  },
  noScore: "…",
  result({ status, score, cardsLeft }) {
    if (status === "playing") return `${cardsLeft === 1 ? "Falta" : "Faltan"} ${cardCount(cardsLeft)}`;
    if (status === "won") return score === 0 ? "Ganada en la última carta" : `Ganada con ${-score} de sobra`;
    return capital(parPhrase(score, PAR));
  },
  beginnerDeal: "Nivel Inicial",
  assisted: "Con ayuda",
  diverged: "Jugada de dos formas",
  firstEnding: (score) => `Primer intento: ${score > 0 ? "derrota" : "victoria"} con ${formatScore(score)}`,
  roundAt: (hole) => `Ronda en el hoyo ${hole} de ${HOLES}`,
  roundOver(scores) {
    if (scores.includes(null)) return "Ronda terminada";
    const total = scores.reduce<number>((sum, score) => sum + score!, 0);
    return `Ronda de ${formatScore(total)}, ${parPhrase(total, PAR * HOLES)}`;
  },
  reviewHole: (hole, score) => `Analizar el hoyo ${hole}, puntuación ${formatScore(score)}`,
  unsent: "Solo en este dispositivo",
  review: "Analizar",
  resume: "Seguir",
  card: "Tarjeta",
  newer: "Más recientes",
  older: "Más antiguas",
};

export const formText: typeof en.formText = {
  title: "Tu estado de forma",
  figure: (strokes) => formatScore(inTenths(strokes)),
  againstPar(form) {
    const gap = inTenths(inTenths(form) - PAR);
    return gap === 0 ? "Al par" : `${formatScore(Math.abs(gap))} ${gap < 0 ? "bajo" : "sobre"} par`;
  },
  about: (games) =>
    `${plural(games, { one: "Tu puntuación en tu única partida terminada", other: "Tu puntuación media en tus últimas # partidas" })}, al primer intento. Cuanto menos, mejor: el par es ${PAR}, y 0 o menos es una victoria.`,
  change(strokes, games) {
    const size = Math.abs(inTenths(strokes));
    if (size < 1) return `A menos de un golpe de las ${games} partidas anteriores.`;
    const gap = plural(size, { one: "# golpe", other: "# golpes" });
    return `${gap} ${strokes < 0 ? "mejor" : "peor"} que en las ${games} partidas anteriores.`;
  },
  chart: (games) => `Estado de forma en tus últimas ${games} partidas, con un punto por cada una`,
  par: "Par",
};

export const FOCUSES: typeof en.FOCUSES = {
  "play-more": {
    title: "Termina algunas partidas",
    advice: (count, of) =>
      `Los consejos empiezan tras ${of} partidas terminadas, y aquí llevas ${count}. <table>Ve a la mesa</table>.`,
  },
  "move-up": {
    title: "Prueba un nivel más difícil",
    advice: (count, of) =>
      `Ganaste ${count} de tus últimas ${of} al primer intento. Si hay un nivel superior al tuyo, elígelo con el botón Nueva <table>en la mesa</table>. Al principio harás más puntos.`,
  },
  "close-out": {
    title: "Remata las que casi ganas",
    advice: (count, of) =>
      `En ${count} de tus ${of} derrotas recientes quedaron tres cartas o menos. Rebaja pronto las columnas altas, para que las últimas cartas queden una junto a otra. <games>Analiza una</games> para ver dónde se torció.`,
  },
  "plan-runs": {
    title: "Piensa antes de tocar",
    advice: (count, of) =>
      `En ${count} de tus ${of} derrotas recientes quedaron cuatro cartas o más. Si encajan dos cartas, sigue cada cadena mentalmente y elige la más larga. <example>Pruébalo con un ejemplo</example>.`,
  },
  unaided: {
    title: "Gana por tu cuenta",
    advice: (count, of) =>
      `Tuviste ayuda en ${count} de tus ${of} victorias. Juega una partida entera sin pistas y sin deshacer robos, y luego <games>analízala</games>.`,
  },
  finish: {
    title: "Juega hasta la última carta",
    advice: (count, of) =>
      `Tienes ${count} de tus ${of} partidas sin terminar. Una cadena al final suele salvar el par. <games>Retoma una</games>.`,
  },
  "spare-stock": {
    title: "Gana con cartas de sobra",
    advice: (count, of) =>
      `Ganaste ${count} de tus últimas ${of}. Al ganar, cada carta que queda en el mazo resta un golpe, así que busca cadenas que giren. <strategy>Lee la estrategia</strategy>.`,
  },
};

export const statsText: typeof en.statsText = {
  level: "Nivel",
  all: "Todos",
  workOn: "Qué mejorar",
  record: "Tu historial",
  wins: "Partidas",
  played: "Jugadas",
  won: "Ganadas",
  wonUnassisted: "Ganadas sin ayuda",
  wonFirstTry: "Ganadas al primer intento",
  winRate: "% de victorias",
  scoring: "Puntuación",
  averageScore: "Puntuación media",
  averageFirstScore: "Media al primer intento",
  strokesOverBest: "Golpes sobre lo mejor posible",
  bestRound: "Mejor ronda",
  fastestWin: "Victoria más rápida",
  streaks: "Rachas",
  streak: ({ current, best }) => `${current} (récord: ${best})`,
  winStreak: "Partidas ganadas",
  finishedStreak: "Manos del día terminadas",
  dailyStreak: "Manos del día ganadas",
  scores: "Partidas por puntuación, con las victorias en verde",
  about:
    "Cada partida cuenta una vez, desde su primera jugada. Las puntuaciones son de partidas terminadas o abandonadas, y una derrota que deshaces se mantiene hasta que la partida vuelve a terminar. Dejar una partida sin terminar corta la racha de victorias. Las rachas diarias abarcan todas las reglas.",
  offline: "Las estadísticas necesitan conexión con el sitio.",
  empty: "Termina una partida y aquí verás tu estado de forma y tu historial.",
  noneOfKind: "No tienes partidas con estas reglas y este nivel.",
};
