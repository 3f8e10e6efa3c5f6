import type * as en from "../en";
import { formatMoment } from "./format";

export const freshStartText: typeof en.freshStartText = {
  title: "Empezar de cero",
  about: "Deja atrás tus primeras partidas. No se elimina nada, y puedes cambiar de idea.",
  since: (time) =>
    `Empezaste de cero el ${formatMoment(time)}. Aquí solo cuentan las partidas iniciadas desde entonces, salvo en las rachas diarias.`,
  noneSince: "No tienes partidas con estas reglas y este nivel desde que empezaste de cero.",
  start: "Poner mis estadísticas a cero",
  undo: "Volver a contar todas mis partidas",
  question: {
    title: "¿Empezar de cero?",
    about:
      "Tus victorias, puntuaciones, racha de victorias y hándicap vuelven a empezar con tu próxima partida nueva, con todas las reglas y en todos tus dispositivos. Una partida ya iniciada no contará, salvo que esté en un dispositivo que aún no la haya enviado. Se conservan tus partidas y sus análisis, las rachas diarias, las medallas, el rating de acertijos y los resultados en clasificaciones y con amigos.",
    confirm: "Empezar de cero",
  },
};
