import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatList, formatNumber, formatPercent } from "./format";

export const MEASURE_NAMES: typeof en.MEASURE_NAMES = {
  winnable: "Se pueden ganar",
  firstRouteStock: "Mazo restante en la primera ruta hallada",
  bestRouteStock: "Mazo restante en la mejor ruta",
  noFirstPlay: "Sin jugada sobre el primer descarte",
  longestRunWins: "Ganadas por el jugador de la cadena más larga",
  caddieWins: "Ganadas por el caddie",
};

export const REASONS_TO_DIFFER: typeof en.REASONS_TO_DIFFER = {
  firstRouteStock:
    "La primera ruta depende del orden de búsqueda, así que describe a un solucionador más que al juego.",
  noFirstPlay:
    "Esta proporción se conoce con exactitud, y la nuestra coincide. Si la fuente solo contó los pocos miles de manos en que basa sus tasas de victoria, el azar explicaría la diferencia.",
  longestRunWins:
    "El resultado depende de cómo se desempate entre cadenas igual de largas. Aquí gana la columna más alta.",
};

export const researchText: typeof en.researchText = {
  title: "¿Con qué frecuencia se puede ganar al Golf?",
  description: (deals) =>
    `${formatNumber(deals)} manos de Golf Solitaire resueltas de forma exacta con tres tipos de reglas, junto a las tasas de victoria publicadas.`,
  lead: (deals) =>
    `Resolvimos de forma exacta ${formatNumber(deals)} manos barajadas al azar, con cada tipo de reglas.`,

  whoWins: "Quién gana y cuánto",
  aboutPlayers: (caddieDeals) =>
    `El juego perfecto conoce el orden del mazo. El caddie, el programa que aconseja en la mesa, solo ve lo que tú ves, y jugó las primeras ${formatNumber(caddieDeals)} manos. El jugador de la cadena más larga siempre quita todas las cartas que puede antes de robar.`,
  canBeWon: "se puede ganar",
  players: { winnable: "Juego perfecto", caddieWins: "El caddie", longestRunWins: "Cadena más larga" },

  bestScores: "Las mejores puntuaciones posibles",
  winsInGreen: "Cero o menos es una victoria, y aparece en verde.",
  bestScoresUnder: (rules) => `${RULE_NAMES[rules]}: manos según su mejor puntuación`,

  beside: "Frente a las cifras publicadas",
  table: "Resultados frente a cifras publicadas",
  columns: ["Reglas", "Nuestra", "Intervalo del 95\u00a0%", "Publicada"],
  interval: (low, high) => `${low} a ${high}`,
  about: (share) => `Cerca del ${formatPercent(share)}`,
  differs: "(difiere)",
  sources: {
    wikipedia: "Wikipedia, «Golf (patience)»",
    solverTest: "Prueba del solucionador de un sitio de solitarios, julio de 2026",
    blakeAndGent: "Blake y Gent, citados por solitaire-online.nz",
    solitaireOnline: "solitaire-online.nz, septiembre de 2026",
  },
  sample: (deals, source) => (deals ? `de ${formatNumber(deals)}, ${source}` : source),
  whereWeDiffer: "En qué diferimos",
  difference(measure, gaps) {
    const list = gaps.map(({ rules, ours, theirs }) => `${ours} frente a ${theirs} con reglas ${RULE_NAMES[rules]}`);
    return `<b>${MEASURE_NAMES[measure]}:</b> ${formatList(list)}. ${REASONS_TO_DIFFER[measure] ?? ""}`;
  },

  method: "Método y límites",
  aboutDeals: (first, last) =>
    `Las manos son las de PySolFC, del número ${first} al ${last}. El solucionador es exacto, así que ninguna quedó sin decidir. Las proporciones llevan intervalos de Wilson; el mazo restante es una media de las manos que se pueden ganar, con un intervalo normal. Se indica que una cifra publicada difiere cuando la diferencia supera lo que explican ambas muestras y su redondeo; si no conocemos el tamaño de su muestra, se toma como exacta.`,
  aboutIntervals(exact) {
    const list = exact.map(({ rules, share }) => `${formatPercent(share, 1)} con reglas ${RULE_NAMES[rules]}`);
    return `Los intervalos tratan las manos numeradas como una muestra sin sesgo, aunque proceden de dos generadores seudoaleatorios. Como comprobación, la proporción sin primera jugada puede calcularse con exactitud: ${formatList(list)}. El caddie es un buen jugador, no el mejor posible, así que su tasa es una cota inferior para el juego sin espiar. Todas las manos que da la mesa se pueden ganar, así que deberías ganar más a menudo de lo que sugieren estas cifras.`;
  },
  aboutCommand:
    "Todas nuestras cifras de esta página salen de un único archivo de datos, que este comando vuelve a generar:",
};
