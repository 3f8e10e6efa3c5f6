import { IDLE_LIMIT_MS, MAX_SEATS } from "../../engine/match";
import type * as en from "../en";
import { cardCount, RULE_NAMES } from "./cards";
import { formatList, formatScore, plural } from "./format";

// A match is a "duelo", since "partido" is too near "partida", a game.
export const BOT_NAMES: typeof en.BOT_NAMES = {
  careless: "Bot distraído",
  casual: "Bot aficionado",
  "longest-run": "Bot de cadenas",
  caddie: "Caddie",
};

const set = (name: string): string => `\u2068${name}\u2069`;
const MOST_NAMED = 3;
const listOf = (names: string[]): string =>
  names.length > MOST_NAMED ? plural(names.length, { other: "# jugadores" }) : formatList(names.map(set));
const holeCount = (holes: number): string => plural(holes, { one: "# hoyo", other: "# hoyos" });
const IDLE_LIMIT = plural(IDLE_LIMIT_MS / 60_000, { one: "# minuto", other: "# minutos" });

export const matchText: typeof en.matchText = {
  title: "Duelo en vivo",
  you: "Tú",
  unnamed: (place) => `Jugador ${place}`,
  namesake: (name, count) => `${name} (${count})`,
  format: (holes, rules) => `${holeCount(holes)}, reglas ${RULE_NAMES[rules]}`,
  howItWorks: "Cómo funciona un duelo",
  points: [
    "Todos juegan la misma mano a la vez. Vacía las columnas jugando cartas un valor por encima o por debajo de la del descarte, y roba cuando no puedas seguir.",
    "Sumas las cartas que dejes o, si las quitas todas, restas las que queden en el mazo. Gana el total más bajo, y la rapidez no cuenta.",
    "No hay pistas. Una jugada de columna se puede deshacer, pero un robo es definitivo. Nadie ve el mazo, tampoco los bots.",
    `Tras ${IDLE_LIMIT} sin jugar, tu hoyo se da por abandonado y sumas las cartas que queden.`,
  ],
  guide: "¿No conoces el Golf? <guide>Mira cómo se juega</guide>.",
  connecting: "Buscando tu duelo…",
  unreachable: "No se puede conectar con el sitio. Esta página lo sigue intentando.",
  notYours:
    "No tienes lugar en este duelo. Pide el enlace de invitación al anfitrión o, si te uniste en otro dispositivo, <account>vincula este</account>. Un duelo que no empieza en el plazo de un día se elimina.",
  newMatch: "Nuevo duelo",
};

export const startText: typeof en.startText = {
  title: "Organiza un duelo",
  holes: "Hoyos",
  lengths: { 1: "1 hoyo", 3: "3 hoyos", 9: "9 hoyos" },
  about: `Juega las mismas manos a la vez con hasta ${MAX_SEATS - 1} amigos, o contra un bot ahora mismo.`,
  create: "Crear el duelo",
  open: "Tus duelos abiertos",
  past: "Duelos anteriores",
  against: (names) => (names.length > 0 ? `Contra ${listOf(names)}` : "No se ha unido nadie más"),
  waiting: "Sin empezar",
  left: "Saliste",
  actions: { waiting: "Abrir", playing: "Seguir", over: "Resultado" },
  join: "Unirse al duelo",
  noSuchInvite:
    "Ningún duelo tiene esta invitación. Puede que el enlace esté cortado o el duelo, cerrado. Pide una nueva.",
  startOwn: "O <start>organiza tu propio duelo</start>.",
};

export const lobbyText: typeof en.lobbyText = {
  players: (count) => `Jugadores: ${count} de ${MAX_SEATS}`,
  roles: (isYou, isHost) => (isYou && isHost ? "tú, anfitrión" : isYou ? "tú" : isHost ? "anfitrión" : ""),
  remove: (name) => `Quitar a ${set(name)}`,
  start: "Empezar el duelo",
  alone: "Invita a un amigo o añade un bot.",
  ready: "Empieza cuando estén todos. Después nadie podrá unirse.",
  waitingFor: (host) => `Esperando a que ${set(host)} empiece el duelo.`,
  seatBot: "Añadir un bot",
  strengths: {
    careless: "Juega cualquier carta",
    casual: "Prevé 3 cartas",
    "longest-run": "Halla la cadena más larga",
    caddie: "El más fuerte",
  },
  invite: "Invitar a amigos",
  invitation: "Juega conmigo un duelo en vivo de Golf Solitaire:",
  leave: "Salir de este duelo",
};

export const playText: typeof en.playText = {
  hole: (hole, holes) => (holes === 1 ? "Duelo a un hoyo" : `Hoyo ${hole} de ${holes}`),
  yourTurn: (title) => `Te toca · ${title}`,
  total: "Total",
  limit: "Juega en",
  hurry: "Juega pronto o el hoyo se dará por abandonado.",
  live: "En vivo",
  reconnecting: "Reconectando",
  cutOff: "Sin conexión. Tus jugadas se conservan, pero necesitas conexión para robar.",
  rules: {
    "draw-is-final": "En un duelo, un robo es definitivo.",
    "no-help": "En un duelo no hay pistas ni reinicios.",
    "no-more-undos": "No se puede deshacer nada más en este hoyo.",
  },
  rivals: "Cartas que les quedan a tus rivales",
  cardsLeft: (cards) => plural(cards, { one: "queda <b>#</b>", other: "quedan <b>#</b>" }),
  cleared: (score) => `Las columnas están vacías, con una puntuación de ${formatScore(score)}.`,
  rivalPlaying: (name, cards) => `A ${set(name)} le ${cards === 1 ? "queda" : "quedan"} ${cardCount(cards)}.`,
  rivalEnded: (name, score) => `${set(name)} hizo ${formatScore(score)}.`,
  rivalConceded: (name, score) => `${set(name)} abandonó el hoyo, con ${formatScore(score)}.`,
  rivalLeft: (name) => `${set(name)} salió del duelo.`,
  tools: {
    undo: { label: "Deshacer", title: "Deshacer una jugada de columna (U)" },
    card: { label: "Tarjeta", title: "Las puntuaciones de todos hasta ahora" },
    keys: { label: "Teclas", title: "Jugar con el teclado (?)" },
    leave: { label: "Salir", title: "Salir del duelo" },
  },
  keys: [
    ["1 a 7", "Jugar la carta de esa columna"],
    ["D o Espacio", "Robar del mazo"],
    ["U o Ctrl + Z", "Deshacer una jugada de columna"],
    ["N", "Pasar al siguiente hoyo"],
    ["S", "Leer cómo van tus rivales"],
    ["Mayús + 1 a 7", "Leer una columna entera"],
    ["E", "Leer todas las cartas libres"],
    ["W", "Leer el descarte y lo que queda"],
  ],
  leaving: {
    title: "¿Salir del duelo?",
    about:
      "Los demás siguen jugando. Cada hoyo que no hayas terminado se da por abandonado, y no podrás volver a entrar.",
    cancel: "Seguir jugando",
    confirm: "Salir",
  },
};

export const resultText: typeof en.resultText = {
  label: "Resultado",
  scored: (score) => (score <= 0 ? `Completado con ${formatScore(score)}` : `Hiciste ${formatScore(score)}`),
  conceded: "Hoyo abandonado",
  youLeft: "Saliste de este duelo",
  waitingFor: (names) => `Esperando a ${listOf(names)}.`,
  lead(isYours, others) {
    if (isYours) return others.length > 0 ? "Compartes el primer puesto" : "Vas ganando";
    return others.length > 1 ? "Primer puesto compartido" : `Va ganando ${set(others[0])}`;
  },
  win(isYours, others) {
    if (isYours) return others.length > 0 ? "Empataste en el primer puesto" : "Ganaste el duelo";
    return others.length > 1 ? "Empate en el primer puesto" : `Ganó ${set(others[0])}`;
  },
  after: (hole, holes) => `Tras el hoyo ${hole} de ${holes}. Gana el total más bajo.`,
  lowestWins: "Gana el total más bajo.",
  next: (hole) => `Jugar el hoyo ${hole}`,
  rematch: "Revancha",
  joinRematch: "Unirse a la revancha",
  toReview: "Analizar el juego",
  card: "Tarjeta",
  shortCard: "Posiciones",
  player: "Jugador",
  holeHeading: (hole) => `Hoyo ${hole}`,
  playingMark: "…",
  stillPlaying: "Sigue jugando",
  concededMark: "*",
  concededKey: "* Abandonado",
  review: "Análisis",
  whichHole: "Hoyo",
  whosePlay: "Jugador",
  noMoves: "No se hizo ninguna jugada en este hoyo.",
  deleted: "Las jugadas de este jugador se eliminaron junto con sus datos.",
};
