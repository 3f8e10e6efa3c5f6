import { rankOf } from "../../engine/card";
import type * as en from "../en";
import { cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatDecimal, formatNumber, formatScore, plural } from "./format";

const strokes = ({ lost, exact }: { lost: number; exact: boolean }): string =>
  `${exact ? "" : "cerca de "}${formatDecimal(lost, 1)} golpes`;

export const reviewText: typeof en.reviewText = {
  fetching: "Cargando la partida…",
  unreachable: "Esta partida no está en este dispositivo y no se puede conectar con el sitio.",
  notFound: "No tienes ninguna partida en esta dirección. Si la jugaste con tu cuenta, inicia sesión también aquí.",
  myGames: "Mis partidas",
  attemptOpen: "No hay análisis mientras siga abierto tu intento clasificatorio en esta mano del día.",
  finishDaily: "Terminar la mano del día",
  notEnded: "Una partida se puede analizar una vez terminada.",
  resume: "Seguir esta partida",
  lead: (title, rules) => `${title}, reglas ${RULE_NAMES[rules]}. Nada de lo que pruebes aquí cambia tu resultado.`,
  onBoard: "En el tablero",
  views: { game: "La partida", best: "La mejor ruta" },
  openAtTable: "Abrir en la mesa",
  backToMatch: "Volver al duelo",
  backToRound: "Volver a la ronda",
};

export const findingText: typeof en.findingText = {
  label: "Conclusiones",
  looking: "Analizando la partida…",
  split(review, player) {
    const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
    const luck = review.score - expected - lost;
    const choices = `${player === undefined ? "Tus" : "Sus"} decisiones${review.givenUp > 0 ? ", incluido el abandono," : ""}`;
    const cost =
      lost > 0 ? `costaron ${formatNumber(lost)}` : review.lost > 0 ? "no costaron casi nada" : "no costaron nada";
    const cards = luck === 0 ? "no influyó" : `${luck > 0 ? "costó" : "ahorró"} ${formatNumber(Math.abs(luck))}`;
    return `${player === undefined ? "Hiciste" : `${player} hizo`} ${formatScore(review.score)}. Jugando bien, aquí cabe esperar ${formatScore(expected)}. ${choices} ${cost}, y la suerte ${cards}.`;
  },
  chart: "Golpes sumados durante la partida",
  choices: "Decisiones",
  luck: "Suerte al robar",
  chartFact: (index, lost, luck) =>
    `Tras la jugada ${index}: decisiones ${formatDecimal(lost, 1)}; suerte ${formatDecimal(luck, 1)}`,
  mistakes: "Las decisiones más caras",
  puzzles: "Acertijos sobre lo que más costó",
  noMistakes: "Ninguna decisión llegó a costar medio golpe.",
  mistake: (decision) => `Jugada ${decision.index + 1}: ${strokes(decision)}`,
  givenUp: (lost) => `Abandonar costó ${strokes({ lost, exact: false })}.`,
  hindsight(score, best, fatal) {
    if (score <= best && score <= 0) return "Victoria, y ninguna ruta hace menos puntos.";
    if (score <= 0) return `Victoria. Conociendo el mazo, la mejor ruta hace ${formatScore(best)}.`;
    if (!fatal && best > 0)
      return `Esta mano era imposible de ganar. Conociendo el mazo, la mejor puntuación es ${best}.`;
    if (!fatal) return "La partida aún se podía ganar donde se dejó.";
    const blame = fatal.wasUnlucky
      ? "Fue mala suerte: era un intento razonable de ganar, pero el mazo venía mal."
      : "Por lo que se veía, otra jugada tenía más probabilidades de ganar.";
    return `Ya no se podía ganar tras la jugada ${fatal.index + 1}, la decisión de ${movePhrase(fatal.position, fatal.move)}. ${blame}`;
  },
  seeMove: (index) => `Ver la jugada ${index + 1}`,
  method: (firstExact) =>
    `Un golpe es un punto, y cuantos menos, mejor. El buen juego solo ve lo que ve un jugador, así que se evalúa con todos los órdenes posibles del mazo. Su puntuación es una estimación, igual que ${firstExact === undefined ? "todas las pérdidas de golpes" : `las pérdidas de golpes anteriores a la jugada ${firstExact + 1}`}.`,
};

export const momentText: typeof en.momentText = {
  move: (index) => `Jugada ${index + 1}`,
  costliest: (index) => `La más cara: jugada ${index + 1}`,
  end: "El final",
  ended: "La partida terminó aquí.",
  next: (position, move) => `La decisión fue ${movePhrase(position, move)}.`,
  slip: (cost) => `Otra cadena ahorraba ${strokes(cost)}.`,
  challenge: (cost, played) =>
    `${played === 0 ? "Robar aquí" : "La cadena marcada en rojo"} costó ${strokes(cost)}. ¿Puedes mejorarlo? Juega una cadena en el tablero y toca el mazo para parar.`,
  trying: (length) =>
    plural(length, {
      one: "Llevas # carta. Sigue, o toca el mazo para parar.",
      other: "Llevas # cartas. Sigue, o toca el mazo para parar.",
    }),
  same: "Aún no. Eso quita las mismas cartas que en la partida.",
  closer: (cost) => `Más cerca, pero aún cuesta ${strokes(cost)}.`,
  notBetter: (cost) => `Aún no. Eso cuesta ${strokes(cost)}.`,
  found: "Sí, esa es la mejor cadena.",
  nearlyBest: "Sí, es casi tan buena como la mejor cadena, marcada en dorado.",
  cost: (cost) => `La decisión de la partida costó ${strokes(cost)}.`,
  showAnswer: "Ver la respuesta",
  tryAgain: "Reintentar",
  played: "Se jugó",
  better: "Mejor",
  run: (cards) => cards.map((card) => rankName(rankOf(card))).join(", ") || "Robar sin más",
  spokenRun: (cards, moves) =>
    cards.map((card, index) => `${cardName(card)} de la columna ${moves[index]}`).join(", ") || "Robar sin más",
  practise: (theme) => `Practicar: ${theme}`,
};
