import { DAYS_COUNTED, MISSED_DAY } from "../../engine/club-week";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatScore, plural } from "./format";
import { capital } from "./grammar";

const SHORT_DATE = { day: "numeric", month: "long" } as const;

export const clubsText: typeof en.clubsText = {
  yours: "Tus clubes",
  none: "Aún no estás en ningún club. Para unirte a uno, abre su enlace de invitación o escanea su código QR.",
  summary: (size, rules) => `${plural(size, { one: "# miembro", other: "# miembros" })} · reglas ${RULE_NAMES[rules]}`,
  owned: "Es tuyo",
  open: "Abrir",
  start: "Crear un club",
  about: (most) =>
    `Hasta ${most} personas juegan la misma mano cada día, cuando quieran, y compiten en una tabla semanal. Nadie necesita cuenta.`,
  name: "Nombre del club",
  rules: "Qué mano del día",
  aboutRules: "Las reglas Cíclicas son las más permisivas, y las Estrictas, las clásicas. No se podrán cambiar.",
  create: "Crear el club",
};

export const joinText: typeof en.joinText = {
  about:
    "En un club, todos juegan la misma mano de Golf Solitaire cada día. Lleva un par de minutos, y gana la puntuación más baja.",
  shared:
    "Sus miembros verán tu apodo y tus puntuaciones diarias, también las anteriores. Puedes salir cuando quieras.",
  join: "Unirse al club",
  dead: "Esta invitación está incompleta o fue reemplazada, o su club cerró. Pide un enlace nuevo a un miembro.",
};

export const clubText: typeof en.clubText = {
  title: "Club",
  missing: "No perteneces a ningún club en esta dirección. Para unirte a uno, necesitas su enlace de invitación.",
  elsewhere: "Si te uniste en otro dispositivo, <account>inicia sesión o vincula este</account>.",
  allClubs: "Tus clubes",
  member: (name, isYou, place) => (isYou ? (name === null ? "Tú" : `${name} (tú)`) : (name ?? `Jugador ${place}`)),
  unnamed: (place) => `Los demás te ven como «Jugador ${place}».`,
  nickname: "Tu nombre aquí",
  invite: "Invitar a otros",
  alone: "Por ahora solo estás tú. Envía este enlace o deja que escaneen el código.",
  aboutInvite: "Cualquiera con este enlace puede unirse.",
  invitation: (club) => `Únete a «${club}», un club para jugar la mano del día de Golf Solitaire:`,
};

export const dayText: typeof en.dayText = {
  title: (date, isToday) => (isToday ? "Hoy" : capital(formatDate(date, { weekday: "long", ...SHORT_DATE }))),
  earlier: "Día anterior",
  later: "Día siguiente",
  hidden: "Las puntuaciones se ocultan hasta que juegues.",
  play: (isToday) => (isToday ? "Jugar la mano de hoy" : "Jugar esta mano"),
  playOn: "Terminar tu partida",
  noHelp: "Cuenta tu primer resultado, si lo logras sin pistas y sin deshacer ningún robo.",
  states: {
    unplayed: "Sin jugar",
    playing: "Sin terminar",
    hidden: "Ya jugó",
    ranked: "",
    assisted: "Con ayuda: no puntúa",
    late: "Tarde: no puntúa",
    voided: "Anulada: no puntúa",
  },
  absent: (count) => plural(count, { one: "# miembro más no ha jugado.", other: "Otros # no han jugado." }),
  secret: "?",
};

export const weekText: typeof en.weekText = {
  title: (monday, isThisWeek) => (isThisWeek ? "Esta semana" : `Semana del ${formatDate(monday, SHORT_DATE)}`),
  label: "Tabla semanal",
  player: "Jugador",
  total: "Total",
  initial: (date) => formatDate(date, { weekday: "narrow" }),
  day: (date) => formatDate(date, { weekday: "long" }),
  nothing: "–",
  noScore: "Sin puntuación",
  charged: `Sin puntuación, suma ${MISSED_DAY}`,
  dropped: (score) => `${formatScore(score)}, no cuenta`,
  about: `Gana el total más bajo de los ${DAYS_COUNTED} mejores días. Un día sin puntuación suma ${MISSED_DAY}, y ninguno suma más.`,
  leftOut: "Un día no se incluye hasta que lo juegas o se cierra.",
  beforeClub: "Al terminar esta semana aún no se había unido nadie.",
  winners: "Ganadores anteriores",
  noWinners:
    "Aún no hay. Cuando un club tiene dos miembros, el ganador de cada semana se anuncia el lunes siguiente, a las 14:00 UTC.",
  formerMember: "Un exmiembro",
  won: (monday, total) => `Semana del ${formatDate(monday)} · total ${formatScore(total)}`,
};

export const manageText: typeof en.manageText = {
  owner: "Dueño",
  title: "Miembros y ajustes",
  rename: "Renombrar el club",
  renamed: "Nombre cambiado.",
  remove: (name) => ({
    title: `¿Quitar a ${name}?`,
    about: "Conserva sus partidas. También se reemplaza el enlace de invitación, para que no pueda volver sin más.",
    confirm: "Quitar",
  }),
  removed: "Miembro quitado. El enlace de invitación es nuevo.",
  handOver: (name) => ({
    title: `¿Ceder el club a ${name}?`,
    about: "Sigues siendo miembro, y solo esa persona podrá devolvértelo.",
    confirm: "Ceder el club",
  }),
  replace: {
    title: "¿Reemplazar la invitación?",
    about: "El enlace y el código QR actuales dejan de funcionar. Quienes ya se unieron se quedan.",
    confirm: "Reemplazar la invitación",
  },
  replaced: "El enlace de invitación es nuevo.",
  leave: (heir, isLast) => ({
    title: "¿Salir de este club?",
    about: isLast
      ? "Eres su último miembro, así que se cierra para siempre. Conservas tus partidas."
      : `${heir === null ? "" : `El club pasa a ser de ${heir}. `}Conservas tus partidas, pero tu nombre desaparece de las semanas que ganaste. Para volver necesitarás una invitación.`,
    confirm: "Salir del club",
  }),
  close: {
    title: "¿Cerrar este club para siempre?",
    about: "Su tabla y sus ganadores anteriores se eliminan para todos. Los miembros conservan sus partidas.",
    confirm: "Cerrar el club",
  },
};
