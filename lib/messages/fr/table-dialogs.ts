import { PAR } from "../../engine/position";
import type * as en from "../en";
import { cardCount, LEVEL_NAMES } from "./cards";
import { formatScore } from "./format";
import { capitalised } from "./grammar";
import { parPhrase } from "./kinds";

const CLOSE = 3;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return `Le par est de ${PAR}.`;
  if (score === best)
    return `Le par est de ${PAR}, et ${best > 0 ? "cette donne est ingagnable" : "nul ne peut faire mieux"}.`;
  return `Le par est de ${PAR}, et le meilleur score possible est ${formatScore(best)}.`;
}

export const endingText: typeof en.endingText = {
  label: "Résultat",
  conceded: "Trou concédé",
  headline(score, best) {
    if (score <= 0) return score === best ? "Victoire parfaite !" : "Gagné !";
    if (score === best) return "Le meilleur possible";
    return capitalised(parPhrase(score, PAR));
  },
  score: "Score",
  summary(score, best, first) {
    const wasClose = score > 0 && score <= CLOSE && best !== undefined && best <= 0;
    return [
      wasClose && `Presque : à ${cardCount(score)} de la victoire.`,
      verdict(score, best),
      first !== null && first !== score && `Votre premier essai : ${formatScore(first)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
  fold: "Voir les cartes",
  unfold: "Voir le résultat",
  nextHole: "Trou suivant",
  nextDeal: "Autre donne",
  review: "Analyser",
  tryAgain: "Réessayer",
};

export const suggestionText: typeof en.suggestionText = {
  reasons: { up: "Ce niveau vous réussit.", down: "Une mauvaise passe." },
  offer: (level) => `Essayer ${LEVEL_NAMES[level]}`,
  mark: "Conseillé",
};

export const newGameText: typeof en.newGameText = {
  title: "Nouveau jeu",
  level: "Niveau",
  any: "Au hasard",
  levels: {
    beginner: "Posez toute carte jouable : vous gagnerez en général.",
    easy: "Cherchez la plus longue suite : vous gagnerez en général.",
    medium: "La plus longue suite suffit rarement. Anticipez.",
    hard: "Gagnable, mais il faut voir au-delà de la plus longue suite.",
    any: "Facile, moyen ou difficile, tiré au sort.",
  },
  thisDeal: (number) => `La donne sur la table porte le numéro <deal>${number}</deal>.`,
  number: "Ou un numéro de donne",
  deal: "Distribuer",
  kept: "Votre partie actuelle reste dans <games>Mes parties</games>.",
};

export const linesText: typeof en.linesText = {
  title: "Quelle version voulez-vous ?",
  about:
    "Vous avez poursuivi la partie à plusieurs endroits, depuis la même position. Chaque version est gardée : vous pourrez changer d’avis.",
  stay: "Garder celle-ci",
  switchTo: "Passer à celle jouée ailleurs",
  standing({ status, score, cardsLeft, stockLeft }) {
    if (status === "won") return `Gagnée, avec un score de ${formatScore(score)}`;
    return `Encore ${cardCount(cardsLeft)} dans les colonnes, ${status === "lost" ? "plus aucun coup possible" : `${stockLeft} dans la pioche`}`;
  },
};

export const rankingText: typeof en.rankingText = {
  title: "Renoncer au classement ?",
  about:
    "Demander un indice ou remettre une carte piochée vous prive de la médaille de cette donne du jour et de sa place au classement. La terminer compte quand même pour votre série.",
  cancel: "Continuer sans aide",
  confirm: "Y renoncer",
};

export const keyText: typeof en.keyText = {
  title: "Clavier",
  keys: [
    ["1 à 7", "Jouer la carte de cette colonne"],
    ["D ou Espace", "Piocher"],
    ["U ou Ctrl + Z", "Annuler"],
    ["Y ou Ctrl + Maj + Z", "Rétablir"],
    ["H", "Indice"],
    ["B", "Revenir, quand un indice le propose"],
    ["C", "Consulter le caddie"],
    ["R", "Rejouer"],
    ["N", "Nouveau jeu"],
    ["Maj + 1 à 7", "Annoncer toute une colonne"],
    ["E", "Annoncer toutes les cartes libres"],
    ["W", "Annoncer la défausse et ce qui reste"],
    ["Tab, Entrée", "Parcourir les piles et les boutons, et les activer"],
    ["?", "Afficher ces touches"],
  ],
};
