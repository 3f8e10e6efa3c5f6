import type { BoardProblem, PileName } from "../../engine/board-file";
import { type Card, rankOf } from "../../engine/card";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../../engine/layout";
import type * as en from "../en";
import { cardCount, cardName, rankName } from "./cards";
import { formatNumber, formatScore, plural } from "./format";
import { capital, isFeminine, theCard } from "./grammar";

export const solveText: typeof en.solveText = {
  title: "Resuelve una mano",
  description:
    "Averigua si una mano cualquiera de Golf Solitaire se puede ganar, su mejor puntuación y la ruta para lograrla, con los tres tipos de reglas.",
  lead: "De una baraja real o de otro programa, resuelta de forma exacta en tu navegador.",
  enterAs: "Indica la mano con",
  ways: { number: "Número", file: "Archivo", cards: "Cartas" },
  number: "Número de mano, como en PySolFC",
  paste: "Pega un tablero de PySolFC, KPatience, black-hole-solver o Solvitaire, o escribe uno. Basta con los valores.",
  upload: "Subir un archivo",
  unreadable: "No se pudo abrir el archivo. Elígelo de nuevo.",
  solve: "Resolver",
  whichDeal: (count) =>
    plural(count, {
      one: "Este archivo tiene # mano. Mostrar la número",
      other: "Este archivo tiene # manos. Mostrar la número",
    }),
  noSuchDeal: (count) => `El archivo no tiene esa mano. Elige de 1 a ${formatNumber(count)}.`,
};

export const verdictText: typeof en.verdictText = {
  example: (number) => `Un ejemplo: mano ${number}`,
  numbered: (number) => `Mano ${number}`,
  fromFile: (index, count) =>
    count === 1 ? "Tu tablero" : `Tablero ${formatNumber(index + 1)} de ${formatNumber(count)}`,
  picked: "Tus cartas",
  board: "El tablero leído",
  noSuits: "El tablero omite los palos, que en el Golf nunca importan. Los de la ruta son inventados.",
  verdicts: "Veredictos",
  winnable: "Se puede ganar",
  unwinnable: "No se puede ganar",
  best: (score) => `Mejor puntuación: ${formatScore(score)}`,
  routeUnder: "Ver la mejor ruta con reglas",
  play: "Jugar esta mano",
  share: "Compartir esta mano",
};

function place(slot: number): string {
  if (slot === WASTE_INDEX) return "descarte";
  if (slot > WASTE_INDEX) return `mazo, carta ${slot - WASTE_INDEX}`;
  return `columna ${Math.floor(slot / COLUMN_HEIGHT) + 1}, carta ${(slot % COLUMN_HEIGHT) + 1}`;
}

const placedWord = (card: Card): string => (isFeminine(rankOf(card)) ? "colocada" : "colocado");

export const pickerText: typeof en.pickerText = {
  deal: "La mano",
  deck: "La baraja",
  columns: "Columnas, con la carta libre abajo",
  wasteAndStock: "El descarte y luego el mazo, en orden de robo",
  slot: (slot, card) => `${place(slot)}: ${card === null ? "sin carta" : cardName(card)}`,
  rankInSlot: (slot, card) => `${place(slot)}: ${rankName(rankOf(card))}`,
  choose: (slot) => `Elige: ${place(slot)}`,
  complete: "Todas las cartas están colocadas. Para cambiar una, selecciónala en la mano.",
  placed: (card) => `${cardName(card)}, ${placedWord(card)}`,
  alreadyPlaced: (card, slot) =>
    `${capital(theCard(card))} ya está ${placedWord(card)}: ${place(slot)}. Elige otra carta o corrige esa.`,
  swapped: (card, other, slot) =>
    `${capital(theCard(card))} cambió de lugar con ${theCard(other)}, que ahora está aquí: ${place(slot)}.`,
  remove: "Quitar carta",
  clear: "Quitar todas",
};

const PILES = { stock: "El mazo", waste: "El descarte", hole: "El hoyo", layout: "El tablero" };
const pileName = (pile: PileName): string =>
  "number" in pile ? `${pile.kind === "row" ? "La fila" : "La columna"} ${pile.number}` : PILES[pile.kind];

function missing(cards: readonly string[]): string | false {
  const list = cards.join(", ");
  return cards.length > 0 && plural(cards.length, { one: `Falta ${list}.`, other: `Faltan ${list}.` });
}

// "Stock:" and "Waste:" are what the file reader looks for, so they stay in English.
function sentencesFor(problem: BoardProblem): (string | false)[] {
  switch (problem.code) {
    case "empty":
      return ["No hay nada que leer. Pega un tablero o sube un archivo que contenga uno."];
    case "tooLarge":
      return [`El archivo es demasiado grande: el límite es de ${formatNumber(problem.megabytes)} MB.`];
    case "notText":
      return ["Esto no es un archivo de texto. Guarda la mano como texto sin formato."];
    case "noDeal":
      return ["No empieza ninguna mano aquí ni más abajo. Escribe cartas como 2H o 10S, separadas por espacios."];
    case "lineTooLong":
      return ["Esta línea es demasiado larga. Pon cada mano en su propia línea."];
    case "noStock":
      return ["Este tablero no tiene mazo: añade una línea que empiece por «Stock:»."];
    case "noWaste":
      return ["Este tablero no tiene carta de descarte: añade una línea que empiece por «Waste:»."];
    case "eighthColumn":
      return ["Esta es una octava columna. Si es el mazo o el descarte, empiézala por «Stock:» o «Waste:»."];
    case "notACard":
      return [
        `«${problem.word}» no es una carta. Escribe un valor y un palo, como en 2H o 10S.`,
        problem.mayHaveLostSymbol && "Si llevaba un símbolo de palo, guarda el archivo como UTF-8.",
      ];
    case "repeatedCard": {
      const { card, firstLine } = problem;
      return [
        firstLine === null
          ? `${card} aparece dos veces.`
          : `${card} aparece dos veces, aquí y en la línea ${firstLine}.`,
        missing(problem.missing),
      ];
    }
    case "repeatedRank":
      return [`El tablero tiene ${cardCount(problem.count)} de valor ${problem.rank}, no 4.`, missing(problem.missing)];
    case "repeatedNumber": {
      const { kind, number } = problem;
      return [`Hay dos ${kind === "row" ? "filas" : "columnas"} con el número ${number}.`];
    }
    case "wrongSize":
      return [
        `${pileName(problem.pile)} tiene ${cardCount(problem.count)}, no ${problem.size}.`,
        missing(problem.missing),
        problem.mayBeUnderWay &&
          "Parece una partida empezada: indica la mano tal como estaba antes de la primera jugada.",
      ];
    case "jsonTooLong":
      return ["Este JSON es demasiado largo para ser una mano."];
    case "jsonBrokenHere":
      return ["El JSON está cortado o mal formado aquí."];
    case "jsonBrokenBelow":
      return ["El JSON que empieza aquí está cortado o mal formado."];
    case "jsonLacksKey":
      return [`Al JSON le falta «${problem.key}».`];
    case "jsonBadColumns":
      return [`«${problem.key}» debe ser una lista de ${problem.count} columnas.`];
    case "jsonNotAList":
      return [`${pileName(problem.pile)} debe ser una lista de cartas.`];
    case "jsonNotACard":
      return [`${pileName(problem.pile)} contiene algo que no es una carta entre comillas.`];
  }
}

export const explainBoardFile: typeof en.explainBoardFile = ({ line, problem }) => {
  const explanation = sentencesFor(problem).filter(Boolean).join(" ");
  return line === null ? explanation : `Línea ${line}: ${explanation}`;
};
