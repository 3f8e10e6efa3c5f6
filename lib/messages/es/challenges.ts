import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatDecimal, formatScore, plural } from "./format";

type Cards = Parameters<typeof en.challengeText.cards>[0];
type Scored = Parameters<typeof en.challengeText.help>[0];

const orFriend = (name: string | null): string => name ?? "Un amigo";
const strokes = (count: number): string => plural(count, { one: "# golpe", other: "# golpes" });

const cardsName = ({ rules, course, daily }: Cards): string =>
  `${course ? "Nueve hoyos" : daily ? `Mano del día ${formatDate(daily, { dateStyle: "medium" })}` : "Una mano"}, reglas ${RULE_NAMES[rules]}`;

const scorePhrase = ({ total, assisted, previewed }: Scored): string =>
  formatScore(total) + (assisted ? " con ayuda" : previewed ? " con cartas ya vistas" : "");

export const sendText: typeof en.sendText = {
  challenge: "Retar a un amigo",
  compare: (name) => (name === null ? "Ver quién ganó" : `Comparar con ${name}`),
  club: "Tu club",
  making: "Creando el enlace…",
  about: ({ unbeatable }, result) =>
    `Jugará las mismas cartas e intentará ${unbeatable ? "igualar" : "mejorar"} tu ${scorePhrase(result)}.`,
  message: ({ unbeatable }, result) =>
    `Hice ${scorePhrase(result)} en Golf Solitaire. ¿Puedes ${unbeatable ? "igualarlo" : "hacer menos"} con las mismas cartas?`,
  whoFrom: "Indicar quién lo envía",
  follow: "Ver quién lo ha jugado",
  unsent: "Esta partida aún no ha llegado al sitio. Revisa tu conexión y reinténtalo.",
};

export const challengeText: typeof en.challengeText = {
  title: "Reto",
  from: (name, isYou) => (isYou ? "Tu reto" : `Reto de ${name ?? "un amigo"}`),
  cards: cardsName,
  unfurl: (name, cards, result) => ({
    title: `${orFriend(name)} hizo ${scorePhrase(result)}. ¿Puedes ${cards.unbeatable ? "igualarlo" : "mejorarlo"}?`,
    description: `${cardsName(cards)}. Juega las mismas cartas y compara, jugada a jugada. Gana la puntuación más baja, y no hay que registrarse.`,
  }),
  missing: "Este reto se ha retirado, o su enlace está cortado.",
  playAnother: "Jugar otra mano",
  toBeat: (unbeatable) => (unbeatable ? "Marca a igualar" : "Marca a batir"),
  lowerWins: (unbeatable) =>
    unbeatable ? "Cuanto menos, mejor, y con estas cartas no se puede bajar más." : "Cuanto menos, mejor.",
  help({ assisted, previewed }) {
    if (previewed) return assisted ? "Con ayuda y cartas ya vistas" : "Con cartas ya vistas";
    return assisted ? "Con ayuda" : null;
  },
  sameCards: "Juega las mismas cartas",
  howTo:
    "¿No conoces el Golf? Juega cualquier carta que valga uno más o uno menos que la anterior, y roba si nada encaja. Cada carta que quede al final es un golpe. <guide>Cómo jugar</guide>",
  terms: (isRound) =>
    `Cuenta tu primera ${isRound ? "tarjeta completa" : "partida terminada"} con estas cartas, aunque ya las hayas jugado. Después, quien te reta ve tu nombre, tu puntuación y tus jugadas, y tú ves los suyos.`,
  accept: "Aceptar el reto",
  accepted: (isRound) =>
    `Aceptaste este reto. El resultado aparecerá aquí cuando ${isRound ? "tus nueve puntuaciones lleguen" : "tu partida terminada llegue"} al sitio.`,
  play: "Ir a las cartas",
  playAnyway: "Jugar las cartas sin comparar",
  playedBefore: "Ya habías terminado con estas cartas antes de aceptar el reto, así que cuenta ese resultado.",
  sendBack: "Jugar y devolver el reto",
  send: "Enviarlo",
  nobody: "Nadie lo ha aceptado aún. Cuando alguien termine, te avisaremos en tu siguiente visita.",
  takers: "Quién lo ha aceptado",
  taker: (name, place) => name ?? `Amigo ${place}`,
  sender: (name) => name ?? "Tu amigo",
  unfinished: "Aún sin terminar",
  show: "Comparar",
  withdraw: {
    title: "¿Retirar este reto?",
    about: "Su enlace deja de funcionar y sus resultados se eliminan para todos. Nadie se queda sin sus partidas.",
    confirm: "Retirar el reto",
  },
};

export const comparisonText: typeof en.comparisonText = {
  verdict(yours, theirs, name) {
    if (yours === theirs) return `${name} empató contigo`;
    return yours < theirs ? `Ganaste por ${strokes(theirs - yours)}` : `${name} ganó por ${strokes(yours - theirs)}`;
  },
  label: "Los dos resultados",
  measure: "Resultado",
  you: "Tú",
  score: "Puntos",
  help: "Ayuda",
  noHelp: "Ninguna",
  lost: "Golpes perdidos",
  strokes: (lost) => formatDecimal(lost, 1),
  working: "…",
  unknown: "–",
  aboutLost:
    "Los golpes perdidos son lo que costaron las decisiones de cada jugador, juzgadas solo por las cartas que podía ver.",
  hole: (hole) => `Hoyo ${hole}`,
  holeScore: (score, assisted) => formatScore(score) + (assisted ? " con ayuda" : ""),
  replays: "Repeticiones",
  whose: "Jugador",
  whichHole: "Hoyo",
  closed: "Las repeticiones se abren cuando termine tu partida clasificatoria en esta mano del día.",
};

export const listText: typeof en.listText = {
  none: "Termina cualquier mano o ronda y elige «Retar a un amigo». Recibirá un enlace corto y jugará las mismas cartas.",
  play: "Jugar una mano",
  sent: (finished) =>
    finished === 0
      ? "Enviado: aún sin resultados"
      : plural(finished, { one: "Enviado: # resultado", other: "Enviado: # resultados" }),
  received: (name, total) => `${orFriend(name)} hizo ${formatScore(total)}`,
  fresh: (count) => plural(count, { one: "# nuevo", other: "# nuevos" }),
  open: "Abrir",
  toPlay: "Jugar",
};

export const newsText: typeof en.newsText = {
  label: "Novedades",
  played: (name, count) =>
    count > 1 ? plural(count, { other: "# resultados nuevos en tus retos" }) : `${orFriend(name)} jugó tu reto`,
  see: "Ver",
  dismiss: "Cerrar",
};
