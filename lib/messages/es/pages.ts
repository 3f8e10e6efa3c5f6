import { RULE_SETS } from "../../engine/rules";
import type * as en from "../en";
import { DEAL_NUMBER_RANGE, RULE_NAMES } from "./cards";
import { formatDate } from "./format";
import { SITE_NAME } from "./site";

export const pageText: typeof en.pageText = {
  home: {
    title: `${SITE_NAME}: juega gratis, con manos que se pueden ganar`,
    description:
      "Juega ya a Golf Solitaire, sin anuncios ni registro. Está demostrado que cada mano se puede ganar, y todas las pistas aciertan.",
  },
  previewPicture: "Una partida de Golf Solitaire",
  installed: { short_name: "Golf", description: "Golf Solitaire con manos de solución comprobada." },
  account: { title: "Cuenta", description: "Inicia sesión, vincula otro dispositivo, o descarga o elimina tus datos." },
  clubs: {
    title: "Clubes",
    description:
      "Crea un club privado de Golf Solitaire para la familia, la oficina o la clase: una mano al día y una tabla semanal.",
  },
  joinClub: {
    title: "Únete a un club",
    description:
      "Te invitan a un club privado de Golf Solitaire: una mano al día y una tabla semanal. No hay que registrarse.",
  },
  challenges: { title: "Retos" },
  newAddress: { title: "Confirma tu nuevo correo" },
  reset: { title: "Elige una nueva contraseña" },
  daily: {
    title: "Mano del día",
    description:
      "Una mano de Golf Solitaire al día, igual para todos y asequible sin ayuda. Mantén tu racha y mira en qué puesto quedas.",
  },
  datedDaily(date, rules) {
    const day = formatDate(date, { dateStyle: "full" });
    return {
      title: rules ? `Mano del ${day}, reglas ${RULE_NAMES[rules]}` : `Mano del ${day}`,
      description: "La misma mano de Golf Solitaire para todos, y se puede ganar. Juégala y compara tu puntuación.",
    };
  },
  deal(number, rules) {
    const title = `Mano ${number}, reglas ${RULE_NAMES[rules]}`;
    return {
      title,
      description: `${title}: juega esta mano de Golf Solitaire y mira cuánto te acercas a su mejor puntuación.`,
    };
  },
  noSuchDeal: {
    title: "Esa mano no existe",
    lead: `El número de mano es ${DEAL_NUMBER_RANGE}, y sus reglas son unas de estas: ${RULE_SETS.join(", ")}.`,
  },
  games: { title: "Mis partidas", description: "Sigue una partida sin terminar o analiza una terminada." },
  review: { title: "Análisis de la partida" },
  guide: {
    title: "Cómo jugar",
    description:
      "Reglas, puntuación y estrategia de Golf Solitaire, con un ejemplo práctico para jugar y un breve tutorial de una partida entera.",
  },
  link: {
    title: "Seguir en este dispositivo",
    lead: "En tu otro dispositivo, abre Cuenta y elige «Mostrar un código».",
  },
  match: {
    title: "Duelo en vivo",
    description: "Juega las mismas manos a la vez que tus amigos, o contra un bot. No hace falta cuenta.",
  },
  joinMatch: {
    title: "Te invitan a un duelo",
    description: "Juega las mismas cartas que tus amigos, al mismo tiempo. No hace falta cuenta.",
  },
  notFound: {
    title: "Página no encontrada",
    heading: "Fuera de límites",
    lead: "No hay ninguna página en esta dirección. Tu partida sigue donde la dejaste.",
  },
  play: { title: "Juega esta mano" },
  puzzles: {
    title: "Acertijos",
    description:
      "Encuentra la mejor cadena en finales de partida de Golf Solitaire, comprobados por el solucionador y ajustados a tu nivel.",
  },
  round: {
    title: "Ronda de nueve hoyos",
    description:
      "Nueve manos de Golf Solitaire en una tarjeta, con par 45. Envía las mismas nueve a un amigo y compara su tarjeta con la tuya.",
  },
  stats: {
    title: "Estadísticas",
    description: "Tu hándicap y tus victorias, rachas y puntuaciones, por reglas y dificultad.",
  },
};
