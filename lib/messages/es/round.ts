import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const roundText: typeof en.roundText = {
  title: (rules) => `Nueve hoyos, reglas ${RULE_NAMES[rules]}`,
  underWay: (hole) => `Hoyo ${hole} de ${HOLES}. El par de la ronda es ${PAR * HOLES}.`,
  complete: (total) => `Ronda completa: ${formatScore(total)}, es decir, ${parPhrase(total, PAR * HOLES)}.`,
  toSign: "Firma el resultado de este hoyo para anotarlo en la tarjeta.",
  unsent: "Tus amigos verán tus últimos hoyos cuando lleguen al sitio.",
  aboutInviting: "Envía las mismas nueve manos a un amigo y sus puntuaciones aparecerán en esta tarjeta.",
  invite: "Invitar a un amigo",
  sign: "Firmar el resultado",
  concede: "Abandonar este hoyo",
  conceding: (hole, score) => ({
    title: `¿Abandonar el hoyo ${hole}?`,
    about: `Su puntuación actual, ${formatScore(score)}, se anota en la tarjeta y no se puede cambiar.`,
    cancel: "Seguir jugando",
    confirm: `Anotar ${formatScore(score)}`,
  }),
  nextRules: "Reglas de la próxima ronda",
  nextLevel: "Nivel de los hoyos",
  mixed: "Mixto",
  start: "Empezar otra ronda",
};

export const scorecardText: typeof en.scorecardText = {
  label: "Tarjeta",
  columns: ["Hoyo", "Par", "Mejor posible", "Tus puntos", "Total", "Vs. par"],
  friend: (number) => `Amigo ${number}`,
  yourOther: (number) => `Tu otra tarjeta${number > 1 ? ` ${number}` : ""}`,
  through: (holes) => plural(holes, { one: "tras # hoyo", other: "tras # hoyos" }),
  total: "Total",
};
