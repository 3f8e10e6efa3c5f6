import type * as en from "../en";
import { plural } from "./format";

export const privacyText: typeof en.privacyText = {
  title: "Vie privée",
  description:
    "Ce que ce site conserve à votre sujet, pendant combien de temps, qui le voit, et comment le télécharger ou le supprimer.",
  lead: "Ni publicité ni traceurs, et rien n’est chargé depuis d’autres sites. Vous pouvez jouer sans donner de nom.",
  kept: {
    title: "Ce qui est conservé, et combien de temps",
    points: [
      "<b>Votre jeu.</b> Dès votre premier coup, vous êtes un invité, identifié par un numéro aléatoire. Le site conserve vos parties avec leurs coups et leurs temps, vos résultats, vos réponses aux énigmes et votre cote, ainsi que les clubs, défis et matchs auxquels vous participez. Tout cela reste jusqu’à ce que vous le supprimiez. Un invité sans partie, ni cote aux énigmes, ni club est supprimé après une semaine d’absence.",
      "<b>Vos noms.</b> Un pseudo, si vous en choisissez un. Avec un compte, s’y ajoutent son nom, votre adresse e-mail, une empreinte (hachage) de votre mot de passe et la partie publique de chaque clé d’accès. Ils restent jusqu’à ce que vous les modifiiez ou les supprimiez.",
      "<b>Vos appareils.</b> Pour chaque appareil connecté, même en invité : son adresse IP au moment de la connexion, le nom de son navigateur et le moment de sa dernière activité. Cela disparaît quand vous le déconnectez, ou un an après sa dernière visite.",
      "<b>Les compteurs anti-abus.</b> Le nombre de fois qu’une adresse IP ou un joueur a fait certaines actions, comme essayer un mot de passe. Chaque compteur disparaît sous un jour environ.",
      "<b>Les signalements.</b> Si vous signalez un nom, ou si le vôtre est signalé, le signalement est conservé jusqu’à ce qu’un administrateur l’ait traité. Ce qu’un administrateur fait à votre sujet est consigné avec votre nom du moment, jusqu’à ce que vous supprimiez vos données.",
      "<b>Le journal du serveur.</b> L’heure et le chemin de chaque requête, lequel peut contenir le numéro d’une partie, d’un club, d’un défi ou d’un match. Ce journal ne contient ni adresse IP, ni nom, ni adresse e-mail. Le responsable du site décide de sa durée de conservation, et son hébergeur peut tenir ses propres journaux.",
    ],
  },
  mail: {
    title: "E-mails",
    sent: "Le site ne vous écrit que pour confirmer une adresse ou réinitialiser un mot de passe, par un service d’envoi choisi par son responsable. Il supprime sa propre copie une fois le message envoyé, ou après une semaine environ si l’envoi est impossible.",
    none: "Ce site n’envoie pas d’e-mails. Votre adresse ne sert qu’à vous connecter.",
  },
  browser: {
    title: "Dans votre navigateur",
    paragraphs: [
      "Des cookies maintiennent votre connexion, pendant un an après votre dernière visite, et peuvent conserver un réglage. Aucun ne vous suit sur d’autres sites. Le navigateur stocke aussi vos réglages, vos dernières parties et une copie du site, pour que vous puissiez jouer hors ligne.",
    ],
  },
  seen: {
    title: "Qui voit quoi",
    points: [
      "<b>Tout le monde</b> voit les meilleurs scores de chaque donne du jour, avec le nom du compte. Les invités n’y sont pas nommés.",
      "<b>Quiconque a le lien d’un parcours</b> voit les cartes de score de ceux qui l’ont joué, chacune avec un pseudo ou, à défaut, le nom d’un compte.",
      "<b>Quiconque a le lien de votre défi</b> voit ce même nom et votre score, puis vos coups après l’avoir joué. Si vous relevez le défi de quelqu’un, seule cette personne voit votre nom, votre résultat et vos coups.",
      "<b>Vos clubs</b> voient votre pseudo, votre date d’arrivée et votre résultat à chaque donne du jour dans la règle du club. Quiconque a l’invitation d’un club voit son nom et son nombre de membres, et peut le rejoindre.",
      "<b>Les autres joueurs d’un match</b> voient votre pseudo, votre progression et vos scores, puis vos coups une fois le trou terminé.",
      "<b>Les administrateurs du site</b> peuvent rechercher des noms et ouvrir n’importe quelle partie, ce qui est consigné. Ils voient les adresses e-mail des comptes, la date d’arrivée de chaque joueur, ainsi que des graphiques d’utilisation tirés des parties, qui ne nomment personne.",
      "<b>Le responsable du site</b> peut lire sa base de données et ses sauvegardes. Le site lui-même n’envoie vos données à personne d’autre, et aucun autre joueur ne voit votre adresse e-mail ni votre adresse IP.",
    ],
  },
  removal: {
    title: "Emporter ou supprimer vos données",
    points: [
      "<b>Téléchargez-les</b> depuis la <account>page Compte</account>, même en invité. Le fichier omet les mots de passe, les secrets de connexion, les compteurs anti-abus et le journal des administrateurs.",
      "<b>Supprimez-les</b> sur la même page. Elles disparaissent aussitôt du serveur et de l’appareil utilisé, et de vos autres appareils à leur prochaine connexion. Faites-le avant de vider votre navigateur : un invité qui a perdu son cookie ne peut plus être retrouvé.",
      "<b>Ce qui reste après la suppression</b> ne vous nomme pas : vos scores sur les cartes des matchs joués avec d’autres, les totaux du palmarès d’un club, les clubs qui ont encore des membres, les signalements que vous avez faits, des lignes du journal des administrateurs, et une empreinte de votre numéro aléatoire avec la date, qui indique à vos autres appareils de vous oublier. Le numéro lui-même peut rester un jour ou deux dans la liste des tâches terminées du serveur.",
      "<b>Pour recommencer sans rien supprimer,</b> choisissez « Remettre mes statistiques à zéro » sur la <stats>page Statistiques</stats>.",
    ],
  },
  backups: {
    title: "Sauvegardes",
    daily: (days) =>
      `Le site sauvegarde tout chaque jour et garde chaque copie environ ${plural(days, { one: "# jour", other: "# jours" })}, ou plus longtemps s’il a été arrêté. Ce que vous supprimez reste jusque-là dans ces copies, ainsi que dans celles que fait son responsable, tant qu’il les conserve.`,
    none: "Le site ne fait pas de sauvegardes de lui-même. Si son responsable en fait, elles contiennent vos données tant qu’elles sont conservées.",
  },
};
