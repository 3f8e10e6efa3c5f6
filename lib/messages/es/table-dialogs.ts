import { PAR } from "../../engine/position";
import type * as en from "../en";
import { cardCount, LEVEL_NAMES } from "./cards";
import { formatScore } from "./format";
import { capital } from "./grammar";
import { parPhrase } from "./kinds";

const CLOSE = 3;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return `El par es ${PAR}.`;
  if (score === best)
    return `El par es ${PAR}, y ${best > 0 ? "esta mano no se puede ganar" : "nadie podría hacerlo mejor"}.`;
  return `El par es ${PAR}, y lo mejor posible es ${formatScore(best)}.`;
}

export const endingText: typeof en.endingText = {
  label: "Resultado",
  conceded: "Hoyo abandonado",
  headline(score, best) {
    if (score <= 0) return score === best ? "¡Victoria perfecta!" : "¡Ganaste!";
    if (score === best) return "Lo mejor posible";
    return capital(parPhrase(score, PAR));
  },
  score: "Puntos",
  summary(score, best, first) {
    const wasClose = score > 0 && score <= CLOSE && best !== undefined && best <= 0;
    return [
      wasClose && `Por poco: a ${cardCount(score)} de ganar.`,
      verdict(score, best),
      first !== null && first !== score && `En tu primer intento hiciste ${formatScore(first)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
  fold: "Ver las cartas",
  unfold: "Ver el resultado",
  nextHole: "Próximo hoyo",
  nextDeal: "Otra mano",
  review: "Analizar",
  tryAgain: "Reintentar",
};

export const suggestionText: typeof en.suggestionText = {
  reasons: { up: "Estas se te dan bien.", down: "Una racha difícil." },
  offer: (level) => `Probar ${LEVEL_NAMES[level]}`,
  mark: "Sugerido",
};

export const newGameText: typeof en.newGameText = {
  title: "Nueva partida",
  level: "Nivel",
  any: "Al azar",
  levels: {
    beginner: "Jugando cualquier carta que encaje, se suele ganar.",
    easy: "Buscando la cadena más larga, se suele ganar.",
    medium: "La cadena más larga rara vez basta. Planifica.",
    hard: "Se gana, pero solo viendo más allá de la cadena más larga.",
    any: "Fácil, medio o difícil, el que toque.",
  },
  thisDeal: (number) => `La mano que hay en la mesa es la número <deal>${number}</deal>.`,
  number: "O un número de mano",
  deal: "Repartir",
  kept: "Tu partida actual se guarda en <games>Mis partidas</games>.",
};

export const linesText: typeof en.linesText = {
  title: "¿Qué partida quieres?",
  about:
    "Seguiste jugando desde el mismo punto en más de un lugar. Se guardan todas las versiones, así que puedes cambiar de idea.",
  stay: "Seguir con esta",
  switchTo: "Pasar a la que jugaste en otro lugar",
  standing({ status, score, cardsLeft, stockLeft }) {
    if (status === "won") return `Ganada, con una puntuación de ${formatScore(score)}`;
    return `${cardCount(cardsLeft)} en las columnas, ${status === "lost" ? "sin jugadas posibles" : `${stockLeft} en el mazo`}`;
  },
};

export const rankingText: typeof en.rankingText = {
  title: "¿Renunciar a tu puesto?",
  about:
    "Si pides una pista o devuelves una carta robada, renuncias a la medalla de esta mano del día y a su puesto en la clasificación. Terminarla sigue contando para tu racha.",
  cancel: "Seguir sin ayuda",
  confirm: "Renunciar",
};

export const keyText: typeof en.keyText = {
  title: "Teclado",
  keys: [
    ["1 a 7", "Jugar la carta de esa columna"],
    ["D o Espacio", "Robar del mazo"],
    ["U o Ctrl + Z", "Deshacer"],
    ["Y o Ctrl + Mayús + Z", "Rehacer"],
    ["H", "Pista"],
    ["B", "Volver, cuando una pista lo ofrece"],
    ["C", "Preguntar al caddie"],
    ["R", "Reiniciar"],
    ["N", "Nueva partida"],
    ["Mayús + 1 a 7", "Leer una columna entera"],
    ["E", "Leer todas las cartas libres"],
    ["W", "Leer el descarte y lo que queda"],
    ["Tab, Enter", "Moverse entre montones y botones, y pulsar uno"],
    ["?", "Mostrar estas teclas"],
  ],
};
