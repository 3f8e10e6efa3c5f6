import { HANDICAP_GAMES, USUAL_STAKE } from "../../engine/handicap";
import type * as en from "../en";
import { formatDecimal, plural } from "./format";
import { decimalPoints } from "./grammar";

export const handicapText: typeof en.handicapText = {
  title: "Votre handicap",
  figure: (strokes) => formatDecimal(strokes, 1),
  provisional: (games) =>
    `Provisoire : ${plural(games, { one: "# partie", other: "# parties" })} sur ${HANDICAP_GAMES}`,
  about: (games) =>
    `Une estimation des points que vos choix coûtent sur une donne ordinaire, d’après ${plural(games, { one: "votre seule partie", other: "vos # dernières parties" })} sans aide, tous niveaux confondus. Plus il est bas, mieux c’est : le meilleur jeu vaut 0, et poser toute carte jouable, environ ${USUAL_STAKE}.`,
  change(strokes, games) {
    const ago = `il y a ${plural(games, { one: "# partie", other: "# parties" })}`;
    if (Math.abs(strokes) < 0.5) return `À moins d’un demi-point de ce qu’il était ${ago}.`;
    return `${strokes < 0 ? "En progrès" : "En recul"} de ${decimalPoints(Math.abs(strokes))} par rapport à ${ago}.`;
  },
  chart: (games) => `Handicap après chacune de vos ${games} dernières parties`,
  none: "Jouez une nouvelle donne jusqu’au bout, sans indice ni tirage annulé : votre handicap apparaîtra ici.",
  looking: (games) => plural(games, { one: "Encore # partie à analyser…", other: "Encore # parties à analyser…" }),
  habit: "Votre habitude la plus coûteuse",
  cure: (theme) => `Pour y remédier : ${theme[0].toLowerCase()}${theme.slice(1)}`,
  habitCost: (lost, games, of) =>
    of === 1
      ? `Elle a coûté environ ${decimalPoints(lost)} dans votre partie.`
      : `Elle apparaît dans ${games} de vos ${of} dernières parties et, sur l’ensemble, a coûté environ ${decimalPoints(lost)} par partie.`,
  practise: "S’entraîner",
  replay: "Rejouer vos erreurs",
};
