import { rankOf } from "../../engine/card";
import type * as en from "../en";
import { aRank, cardCount, rankName } from "./cards";
import { plural } from "./format";
import { capital, isFeminine, pluralRank, theCard } from "./grammar";

export const explainReason: typeof en.explainReason = (reason) => {
  switch (reason.code) {
    case "missed-win":
      return "Había una cadena que vaciaba todas las columnas.";
    case "king-on-waste":
      return `Esto puso ${theCard(reason.card)} en el descarte, donde no admite nada encima, y cortó una cadena más larga.`;
    case "other-card": {
      const rank = rankOf(reason.card);
      return `${isFeminine(rank) ? "La otra" : "El otro"} ${rankName(rank)}, ${theCard(reason.card)}, libera ${theCard(reason.uncovers)}, que continúa la cadena.`;
    }
    case "longer-run":
      return reason.played === 0
        ? `Aquí se robó cuando se podía jugar ${plural(reason.better, { one: "una carta", other: "una cadena de # cartas" })}.`
        : `Había una cadena más larga: ${cardCount(reason.better)}, y esta quitó ${reason.played}.`;
    case "stranded":
      return reason.takers === 0
        ? `Esto gastó la última carta sobre la que podía ir ${theCard(reason.card)}.`
        : `Esto dejó ${reason.left} ${pluralRank(rankOf(reason.card))} con solo ${cardCount(reason.takers)} donde encajar.`;
    case "hard-card":
      return `${capital(theCard(reason.card))} solo va sobre ${aRank(reason.rank)}, y aquí se dejó pasar una ocasión de quitar esa carta.`;
    case "kept-link":
      return `Parar antes conserva ${theCard(reason.card)} como puente: encaja sobre una carta que sigue en el mazo y enlaza con ${theCard(reason.next)}.`;
    case "set-up":
      return `La mejor cadena prepara el siguiente robo: ${aRank(reason.rank)} iniciaría entonces una cadena de ${reason.better}, frente a ${reason.played || "ninguna"} después de esta.`;
    case "empty-column":
      return `Quitar ${theCard(reason.card)} vació su columna, y eso deja menos cartas que jugar tras cada robo.`;
    case "short-supply":
      return reason.left === 1
        ? `Esto dejó ${theCard(reason.card)} con solo ${cardCount(reason.takers)} donde encajar, y la mejor cadena arriesga menos.`
        : `Esto dejó ${reason.left} ${pluralRank(rankOf(reason.card))} con solo ${cardCount(reason.takers)} donde encajar, y la mejor cadena deja más margen.`;
    case "tall-column":
      return `La mejor cadena quita ${theCard(reason.card)} de una de las columnas más altas, las más difíciles de vaciar a tiempo.`;
    case "general":
      return "La mejor cadena deja cartas que combinan mejor con el resto del mazo. No se debe a una sola carta.";
  }
};

export const THEME_NAMES: typeof en.THEME_NAMES = {
  "missed-win": "Vacía las columnas",
  "king-on-waste": "Ojo con el Rey",
  "other-card": "Elige bien entre iguales",
  "longer-run": "Busca la cadena más larga",
  stranded: "No dejes cartas aisladas",
  "hard-card": "Quita las cartas difíciles",
  "kept-link": "Guarda un puente",
  "set-up": "Prepara el próximo robo",
  "empty-column": "No agotes columnas",
  "short-supply": "Guarda cartas de sobra",
  "tall-column": "Rebaja la columna alta",
};
