import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDecimal, plural } from "./format";
import { explainReason } from "./reasons";

// "Rating", as in chess, since "puntuación" is a score and "clasificación" the leaderboard.
const formatRating = (rating: number): string => String(rating).replace("-", "−");

export const puzzlesText: typeof en.puzzlesText = {
  source: "Acertijos",
  sources: { all: "Todos", mine: "Tus errores" },
  theme: "Tema",
  anyTheme: "Cualquier tema",
  choices: "Elegir acertijos",
  about:
    "Sabes qué cartas quedan en el mazo, pero no su orden. La mejor cadena deja la puntuación media más baja entre todos los órdenes posibles, y supera a cualquier otra por al menos medio golpe. Un golpe es un punto.",
  looking: (games) => plural(games, { one: "Revisando tu última partida…", other: "Revisando # de tus partidas…" }),
  noMistakes:
    "No hay errores que repasar con estas reglas. Salen de los últimos robos de las partidas que terminas, y solo cuando había una jugada claramente mejor que las demás. El que falles aquí vuelve un día después. <table>Juega una partida</table>.",
};

export const puzzleText: typeof en.puzzleText = {
  board: "Acertijo",
  task: "Juega la mejor cadena",
  instructions: (isOwn) =>
    `${isOwn ? "Esto te salió en una partida. " : ""}Toca cartas que valgan uno más o uno menos que el descarte y detente donde convenga robar. La cadena más larga no siempre es la mejor.`,
  soFar: (cards) => `Llevas ${cardCount(cards)}. Sigue o detente aquí.`,
  atEnd: (cards) => `${cardCount(cards)}, y nada más encaja. Detente aquí, o deshaz y prueba otra ruta.`,
  cleared: "Columnas vacías. Elige «Parar aquí» para terminar.",
  undo: "Deshacer",
  stop: "Parar aquí",
  drawAtOnce: "No jugar nada",
  next: "Otro acertijo",
  solved: "Resuelto",
  missed: "No es la mejor cadena",
  praise: (cards) =>
    cards === 0
      ? "Sí, lo mejor es robar sin más."
      : `Sí, la mejor cadena quita ${plural(cards, { one: "esta carta", other: "estas # cartas" })}.`,
  miss: (lost, reason) => `Eso cuesta ${formatDecimal(lost, 1)} golpes en promedio. ${explainReason(reason)}`,
  inGame: (run) => `Tu cadena en la partida: ${run}.`,
  reviewGame: "Analizar esa partida",
  ownRating: "Tu rating",
  puzzleRating: "Este acertijo",
  rating: formatRating,
  change: (points) => (points < 0 ? formatRating(points) : `+${points}`),
  provisional: "Tu rating es provisional: cambiará rápido hasta que respondas algunos más.",
};

export const THEME_LESSONS: typeof en.THEME_LESSONS = {
  "missed-win": "Cuando queden pocas cartas, busca una cadena que las quite todas.",
  "king-on-waste": "Sobre un Rey no va nada, así que juégalo solo si la cadena no tiene otra salida.",
  "other-card": "Si encajan dos cartas del mismo valor, mira qué libera cada una.",
  "longer-run": "Sigue cada cadena hasta el final antes de jugar su primera carta.",
  stranded: "Antes de gastar una carta, comprueba que las que quedan aún tengan dónde encajar.",
  "hard-card": "Una carta que solo va sobre un valor tiene pocas ocasiones: aprovéchalas.",
  "kept-link": "Una carta que dejas en su lugar puede unir un robo posterior con una cadena más larga.",
  "empty-column": "Una columna vacía no ofrece carta al siguiente robo, así que reparte tus jugadas.",
  "short-supply": "Cuenta las cartas por salir y quita primero los valores que encajan sobre pocas de ellas.",
  "set-up": "Deja libres cartas que encajen sobre las que faltan por salir.",
  "tall-column": "En igualdad de condiciones, juega de la columna más alta.",
};
