import { rankOf } from "../../engine/card";
import { MAX_LINES_PER_GAME } from "../../engine/lines";
import { PAR } from "../../engine/position";
import type * as en from "../en";
import { LEVEL_NAMES, RULE_NAMES, whatFits } from "./cards";
import { failureText, OWN_FAILURES } from "./failures";
import { formatScore } from "./format";
import { theRank } from "./grammar";

export const toolText: typeof en.toolText = {
  group: "Partida",
  undo: { label: "Deshacer", title: "Deshacer una jugada (U)" },
  redo: { label: "Rehacer", title: "Repetir la jugada (Y)" },
  hint: { label: "Pista", title: "La jugada ganadora, conociendo el mazo (H)" },
  caddie: { label: "Caddie", title: "La jugada más sensata, sin espiar (C)" },
  restart: { label: "Reiniciar", title: "Empezar esta mano de nuevo (R)" },
  newGame: { label: "Nueva", title: "Nueva partida: elegir reglas y repartir (N)" },
};

export const scoreboardText: typeof en.scoreboardText = {
  score: "Puntos",
  moves: "Jugadas",
  time: "Tiempo",
  toPar: "Vs. par",
  level: (level) => (level === undefined ? "" : level ? LEVEL_NAMES[level] : "Sin solución"),
  bands: {
    gentle: "Día suave",
    friendly: "Día amable",
    even: "Día normal",
    testing: "Día exigente",
    tough: "Día duro",
    fierce: "Día más duro",
  },
  details: (rules, more) =>
    [rules === "queens" ? RULE_NAMES[rules] : `Reglas ${RULE_NAMES[rules]}`, more].filter(Boolean).join(" · "),
};

export const captionText: typeof en.captionText = {
  whileLoading:
    "Vacía las columnas jugando cartas que valgan uno más o uno menos que la del descarte, sin importar el palo.",
  howToMove: "Juega una carta que valga uno más o menos que el descarte.",
  mustDraw: "Nada encaja. Roba del mazo.",
  unwinnable: (best) => `Esta mano no se puede ganar. La mejor puntuación posible es ${formatScore(best)}.`,
  ended: (best) =>
    `El par es ${PAR}${best === undefined ? "" : `, y la mejor puntuación posible es ${formatScore(best)}`}.`,
  goBack: "Volver",
  howToGoBack: "Elige Volver, o pulsa B, para regresar allí.",
  signIn: "Inicia sesión para guardar",
  goToLatest: "Ir a tu última partida",
  playToday: "Jugar la mano de hoy",
  diverged: "Jugada en otro lugar",
};

export const TIP_TEXT: typeof en.TIP_TEXT = {
  fit: ({ rules, waste }) =>
    `Toca ${whatFits(rules, rankOf(waste))} al pie de una columna: uno más o menos que ${theRank(rankOf(waste))}.`,
  draw: () => "Nada encaja: toca el mazo para robar. Solo se pasa una vez.",
  run: () => "Las cartas seguidas forman una cadena, suba o baje. Con las largas se gana.",
  king: () => "Con reglas Estrictas no va nada sobre un Rey. Roba para seguir.",
  score: () => `Como en golf, menos es mejor: sumas las cartas que quedan. El par es ${PAR}.`,
};

const REFUSALS: Record<string, string | undefined> = {
  not_found: "Su identificador es de otro jugador.",
  deal_differs: "Su mano no es la que conoce el servidor.",
  too_many_lines: `Se ha jugado de más de ${MAX_LINES_PER_GAME} formas distintas.`,
  too_large: "Es demasiado larga.",
  illegal_move: "Contiene una jugada que incumple las reglas.",
};

export const saveText: typeof en.saveText = {
  labels: { saved: "Guardada", saving: "Guardando", "on-device": "Solo en el dispositivo", "not-saved": "Sin guardar" },
  saved: "Todas las jugadas están en el servidor.",
  saving: "Tus últimas jugadas van camino del servidor.",
  troubles: {
    unreachable: "No se puede conectar con el sitio. La partida se enviará en cuanto se pueda.",
    "signed-out": "Se cerró la sesión en este dispositivo. Abre Cuenta para seguir guardando.",
    "cookies-blocked": OWN_FAILURES["cookies-blocked"],
    "unknown-host": failureText.unknownHost,
    limited: "El sitio ha recibido demasiado desde esta conexión por ahora. La partida se enviará más tarde.",
  },
  refused: (code) => `El servidor no acepta esta partida. ${REFUSALS[code] ?? "Está dañada."}`,
  notStored: (obstacle) => `${obstacle} Este navegador tampoco la está guardando, así que no cierres la página.`,
};
