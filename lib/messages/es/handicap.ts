import { HANDICAP_GAMES, USUAL_STAKE } from "../../engine/handicap";
import type * as en from "../en";
import { formatDecimal, plural } from "./format";

export const handicapText: typeof en.handicapText = {
  title: "Tu hándicap",
  figure: (strokes) => formatDecimal(strokes, 1),
  provisional: (games) => `Provisional: ${games} de ${HANDICAP_GAMES} partidas`,
  about: (games) =>
    `Una estimación de los golpes que cuestan tus decisiones en una mano normal, según ${plural(games, { one: "tu única partida", other: "tus últimas # partidas" })} sin ayuda, de cualquier nivel. Cuanto menos, mejor: el mejor juego da 0, y jugar cualquier carta que encaje, cerca de ${USUAL_STAKE}.`,
  change(strokes, games) {
    if (Math.abs(strokes) < 0.5) return `A menos de medio golpe del que tenías hace ${games} partidas.`;
    return `${formatDecimal(Math.abs(strokes), 1)} golpes ${strokes < 0 ? "mejor" : "peor"} que hace ${games} partidas.`;
  },
  chart: (games) => `Hándicap tras cada una de tus últimas ${games} partidas`,
  none: "Juega una mano nueva hasta el final, sin pistas y sin deshacer robos, y aquí verás tu hándicap.",
  looking: (games) => plural(games, { one: "Analizando # partida más…", other: "Analizando # partidas más…" }),
  habit: "Tu hábito más caro",
  cure: (theme) => `Para corregirlo: ${theme[0].toLowerCase()}${theme.slice(1)}`,
  habitCost: (lost, games, of) =>
    of === 1
      ? `Costó cerca de ${formatDecimal(lost, 1)} golpes en tu partida.`
      : `Apareció en ${games} de tus últimas ${of} partidas y costó cerca de ${formatDecimal(lost, 1)} golpes por partida, contándolas todas.`,
  practise: "Practicar",
  replay: "Repasar tus propios errores",
};
