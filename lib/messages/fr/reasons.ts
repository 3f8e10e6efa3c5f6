import { rankOf } from "../../engine/card";
import type * as en from "../en";
import { aRank, cardCount, rankName } from "./cards";
import { plural } from "./format";
import { capitalised, rankCount, theCard } from "./grammar";

export const explainReason: typeof en.explainReason = (reason) => {
  switch (reason.code) {
    case "missed-win":
      return "Une suite permettait de vider tout le tableau.";
    case "king-on-waste":
      return `Ce choix a mis sur la défausse ${theCard(reason.card)}, qui n’accepte rien, et a coupé court à une suite plus longue.`;
    case "other-card":
      return `L’autre ${rankName(rankOf(reason.card))}, ${theCard(reason.card)}, libère ${theCard(reason.uncovers)}, qui prolonge la suite.`;
    case "longer-run":
      return reason.played === 0
        ? `Le choix a été de piocher, alors qu’${plural(reason.better, { one: "une carte", other: "une suite de # cartes" })} était jouable.`
        : `Il y avait une suite plus longue : ${cardCount(reason.better)} au lieu de ${reason.played}.`;
    case "stranded":
      return reason.takers === 0
        ? `Ce choix a dépensé la dernière carte qui pouvait recevoir ${theCard(reason.card)}.`
        : `Ce choix a laissé ${rankCount(reason.left, rankOf(reason.card))}, et seulement ${cardCount(reason.takers)} pour les recevoir.`;
    case "hard-card":
      return `${capitalised(theCard(reason.card))} ne va que sur ${aRank(reason.rank)}, et ce choix a manqué une occasion de s’en défaire.`;
    case "kept-link":
      return `S’arrêter plus tôt garde ${theCard(reason.card)} comme relais : une carte encore dans la pioche l’accepte, et l’on enchaîne avec ${theCard(reason.next)}.`;
    case "set-up":
      return `La meilleure suite prépare le prochain tirage : ${aRank(reason.rank)} lancerait alors une suite de ${reason.better}, contre ${reason.played || "aucune"} après ce choix.`;
    case "empty-column":
      return `Prendre ${theCard(reason.card)} a vidé sa colonne, ce qui laisse moins de cartes à jouer après chaque tirage.`;
    case "short-supply":
      return reason.left === 1
        ? `Ce choix a laissé seulement ${cardCount(reason.takers)} pour recevoir ${theCard(reason.card)}, et la meilleure suite prend moins de risques.`
        : `Ce choix a laissé seulement ${cardCount(reason.takers)} pour recevoir ${rankCount(reason.left, rankOf(reason.card))}, et la meilleure suite garde plus de marge.`;
    case "tall-column":
      return `La meilleure suite prend ${theCard(reason.card)} dans l’une des plus hautes colonnes. Ce sont les plus dures à vider à temps.`;
    case "general":
      return "La meilleure suite laisse des cartes mieux assorties au reste de la pioche. Aucune carte ne l’explique à elle seule.";
  }
};

export const THEME_NAMES: typeof en.THEME_NAMES = {
  "missed-win": "Vider le tableau",
  "king-on-waste": "Attention au Roi",
  "other-card": "Choisir la bonne jumelle",
  "longer-run": "Trouver la suite plus longue",
  stranded: "Ne rien laisser bloqué",
  "hard-card": "Sortir les cartes difficiles",
  "kept-link": "Garder un relais",
  "set-up": "Préparer le prochain tirage",
  "empty-column": "Garder les colonnes en jeu",
  "short-supply": "Garder de la marge",
  "tall-column": "Creuser la colonne haute",
};
