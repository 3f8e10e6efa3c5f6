import { RULE_SETS } from "../../engine/rules";
import type * as en from "../en";
import { DEAL_NUMBER_RANGE, RULE_NAMES } from "./cards";
import { formatDate } from "./format";
import { SITE_NAME } from "./site";

export const pageText: typeof en.pageText = {
  home: {
    title: `${SITE_NAME} : jeu gratuit, donnes garanties gagnables`,
    description:
      "Jouez tout de suite à Golf Solitaire, sans publicité ni inscription. Chaque donne est gagnable, preuve à l’appui, et chaque indice est juste.",
  },
  previewPicture: "Une partie de Golf Solitaire",
  installed: { short_name: "Golf", description: "Golf Solitaire, avec des donnes garanties gagnables." },
  account: {
    title: "Compte",
    description: "Connectez-vous, associez un autre appareil, téléchargez ou supprimez vos données.",
  },
  clubs: {
    title: "Clubs",
    description:
      "Créez un club privé de Golf Solitaire pour la famille, le bureau ou la classe : une donne par jour et un classement hebdomadaire.",
  },
  joinClub: {
    title: "Rejoindre un club",
    description:
      "On vous invite dans un club privé de Golf Solitaire : une donne par jour et un classement hebdomadaire. Sans inscription.",
  },
  challenges: { title: "Défis" },
  newAddress: { title: "Confirmez votre nouvelle adresse" },
  reset: { title: "Choisissez un nouveau mot de passe" },
  daily: {
    title: "Donne du jour",
    description:
      "Une donne de Golf Solitaire par jour, la même pour tous et faisable sans aide. Prolongez votre série et découvrez votre classement.",
  },
  datedDaily(date, rules) {
    const day = formatDate(date, { dateStyle: "full" });
    return {
      title: rules ? `Donne du ${day}, règle ${RULE_NAMES[rules]}` : `Donne du ${day}`,
      description: "La même donne de Golf Solitaire pour tous, et elle est gagnable. Jouez-la et comparez votre score.",
    };
  },
  deal(number, rules) {
    const title = `Donne ${number}, règle ${RULE_NAMES[rules]}`;
    return {
      title,
      description: `${title} : jouez cette donne de Golf Solitaire et tentez d’approcher son meilleur score.`,
    };
  },
  noSuchDeal: {
    title: "Cette donne n’existe pas",
    lead: `Un numéro de donne est ${DEAL_NUMBER_RANGE}, et sa règle est l’une des suivantes : ${RULE_SETS.join(", ")}.`,
  },
  games: { title: "Mes parties", description: "Reprenez une partie en cours, ou analysez une partie terminée." },
  review: { title: "Analyse de la partie" },
  guide: {
    title: "Comment jouer",
    description:
      "Les règles, le score et la stratégie de Golf Solitaire, avec un exercice à jouer et une courte partie commentée de bout en bout.",
  },
  link: {
    title: "Continuer sur cet appareil",
    lead: "Sur votre autre appareil, ouvrez Compte et choisissez « Afficher un code ».",
  },
  match: {
    title: "Match en direct",
    description: "Jouez les mêmes donnes en même temps que vos amis, ou contre un robot. Pas besoin de compte.",
  },
  joinMatch: {
    title: "On vous invite à un match",
    description: "Jouez les mêmes cartes que vos amis, en même temps. Pas besoin de compte.",
  },
  notFound: {
    title: "Page introuvable",
    heading: "Hors limites",
    lead: "Il n’y a pas de page à cette adresse. Votre partie vous attend là où vous l’avez laissée.",
  },
  play: { title: "Jouer cette donne" },
  puzzles: {
    title: "Énigmes",
    description:
      "Trouvez la meilleure suite dans des fins de partie de Golf Solitaire, toutes vérifiées par le solveur et adaptées à votre niveau.",
  },
  round: {
    title: "Parcours de neuf trous",
    description:
      "Neuf donnes de Golf Solitaire sur une même carte de score, pour un par de 45. Envoyez les neuf mêmes à un ami et comparez vos scores.",
  },
  stats: {
    title: "Statistiques",
    description: "Votre handicap, vos victoires, vos séries et vos scores, par règle et par difficulté.",
  },
};
