import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { RULE_NAMES, ruleSummary } from "./cards";

export const quickRulesText: typeof en.quickRulesText = {
  title: "Golf Solitaire en une minute",
  clear: "Videz les colonnes",
  aboutClearing:
    "Touchez une colonne pour poser sa carte libre sur la défausse. Elle doit être d’un rang juste au-dessus ou au-dessous de la carte de la défausse, quelle que soit sa couleur. Si rien ne va, piochez. La pioche ne sert qu’une fois.",
  kings: "Attention aux Rois",
  ruleSet: (rules) => `<b>${RULE_NAMES[rules]}.</b> ${ruleSummary(rules)}`,
  score: "Visez un score bas",
  aboutScore: `Chaque carte restée dans les colonnes vaut un point, et le par est de ${PAR}. Videz-les toutes, et chaque carte restée dans la pioche retire un point. Toutes les donnes que nous vous proposons sont gagnables, preuve à l’appui.`,
  more: "Lisez <guide>le guide complet</guide>, avec la stratégie, un exercice et une partie commentée. Appuyez sur <kbd>?</kbd> pour voir les touches.",
};

export const guideText: typeof en.guideText = {
  title: "Comment jouer à Golf Solitaire",
  lead: "Montez ou descendez d’un rang à chaque carte, jusqu’à vider les colonnes. Cela s’apprend en une minute.",
  onThisPage: "Sur cette page",
  contents: {
    walkthrough: "Démo",
    "rule-sets": "Règles",
    strategy: "Stratégie",
    example: "Exemple",
    buttons: "Boutons",
    questions: "Questions",
  },
  walkthrough: "Regardez une partie entière",
  goal: "But et mise en place",
  aboutSetUp:
    "On distribue un jeu de cartes en sept <b>colonnes</b> de cinq, toutes face visible. Une carte de plus ouvre la <b>défausse</b>, et les seize dernières, face cachée, forment la <b>pioche</b>. Vous gagnez en posant sur la défausse les 35 cartes des colonnes.",
  aboutMoves:
    "Seule la carte libre d’une colonne, celle que rien ne recouvre, peut bouger. Elle est jouable si son rang est juste au-dessus ou au-dessous de celui de la carte au sommet de la défausse : un 6 ou un 8 sur un 7. Des cartes jouées l’une après l’autre forment une <b>suite</b>. Vous pouvez piocher quand vous voulez, et devez le faire si rien ne va. La partie est perdue quand la pioche est vide et qu’aucune carte n’est jouable.",
  ruleSets: "Les trois règles",
  characters: {
    strict: "Le jeu classique, et le plus dur : tout Roi met fin à la suite.",
    queens: "Sur un Roi, la suite fait demi-tour au lieu de s’arrêter.",
    wrap: "Les rangs forment un cercle. Les suites sont longues et la plupart des donnes sont gagnables.",
  },
  everyRank: "Ce qui va sur chaque rang",
  waste: "Défausse",
  scoring: "Le score",
  aboutScoring: `Comme au golf, plus le score est bas, mieux c’est. Votre score est le nombre de cartes restées dans les colonnes. Si vous les videz, chaque carte restée dans la pioche retire un point : une victoire avec quatre cartes en réserve vaut −4. Le par est de ${PAR} pour une donne et de ${PAR * HOLES} pour <round>neuf</round>. À la fin, vous voyez aussi le <b>meilleur score possible</b>, que seul un jeu parfait atteint.`,
  strategy: "Stratégie",
  example: "À vous : quel 8 ?",
  buttons: "Les boutons",
  keys: "Le clavier",
  progress: "Où est conservée votre progression",
  aboutSaving:
    "Chaque coup est aussitôt enregistré dans ce navigateur, puis envoyé au serveur quelques instants après, grâce à un cookie d’invité, sans inscription. La mention en haut de la table indique où il en est. Sans connexion, vous pouvez continuer à jouer : tout sera envoyé à son retour.",
  aboutDevices:
    "Pour continuer ailleurs, ouvrez <account>Compte</account>, puis associez l’autre appareil avec un code ou créez un compte. Vous pouvez aussi y télécharger ou y supprimer toutes vos données.",
  questions: "Questions fréquentes",
  onward: "Découvrez <research>combien de donnes sont gagnables</research>, ou <table>commencez à jouer</table>.",
};

export const STRATEGY: typeof en.STRATEGY = [
  {
    heading: "Regardez les sept cartes",
    paragraph:
      "Chaque coup libère une carte et change la défausse. Parcourez de nouveau toute la rangée avant de piocher.",
  },
  {
    heading: "Regardez dans les deux sens",
    paragraph:
      "Sur un 7, un 6 va aussi bien qu’un 8, et une suite peut faire demi-tour. 7, 8, 7, 6, 5 retire deux cartes de plus que 7, 6, 5.",
  },
  {
    heading: "À rang égal, regardez dessous",
    paragraph:
      "Deux 8 se valent sur la défausse, mais pas dans les colonnes. Prenez celui qui libère de quoi prolonger la suite.",
  },
  {
    heading: "Réfléchissez avant un Roi",
    paragraph:
      "En règle Stricte, un Roi met fin à la suite : jouez-le en dernier. Il lui faut aussi une Dame : comptez celles qui restent avant d’en dépenser une pour un Valet.",
  },
  {
    heading: "Ménagez la pioche",
    paragraph:
      "Vous avez seize tirages pour retirer 35 cartes, et chaque tirage économisé fait baisser votre score. Ne piochez en laissant une carte jouable que si elle doit servir de relais plus tard.",
  },
  {
    heading: "Attaquez les colonnes gênantes",
    paragraph:
      "Entamez tôt les colonnes hautes et celles qui contiennent des Rois, des As ou des paires. Sept colonnes courtes offrent sept choix ; deux hautes n’en offrent que deux.",
  },
  {
    heading: "Profitez de la boucle",
    paragraph:
      "En règle Boucle, la suite Dame, Roi, As, 2 se joue dans un sens comme dans l’autre. Rois et As sont alors aussi utiles que les autres cartes.",
  },
];

export const BUTTONS: typeof en.BUTTONS = [
  {
    heading: "Annuler et Rétablir",
    paragraph:
      "Annuler revient sur votre dernier coup, tirage ou retour au début, aussi loin que vous voulez, et Rétablir le refait. Reprendre une carte de colonne ne coûte rien. Si vous annulez un tirage, la partie est marquée « avec aide », car vous avez vu la carte.",
  },
  {
    heading: "Indice",
    paragraph:
      "Montre le prochain coup d’un chemin gagnant. Il connaît l’ordre de la pioche et ne se trompe donc jamais. Si la partie n’est plus gagnable, il le dit et propose de revenir à la dernière position qui l’était. Au moindre indice, la partie est marquée « avec aide ».",
  },
  {
    heading: "Caddie",
    paragraph:
      "Un indice qui ne regarde pas la pioche. Le caddie ne voit que ce que vous voyez et montre la suite qu’il jouerait : pour le score le plus bas dans un parcours ou la donne du jour, et ailleurs pour les meilleures chances de gagner. Une mauvaise pioche peut le faire perdre, tout comme vous.",
  },
  {
    heading: "Rejouer",
    paragraph:
      "Remet les 52 mêmes cartes telles qu’elles ont été distribuées. Après un tirage, cela compte aussi comme une aide.",
  },
  {
    heading: "Nouveau jeu",
    paragraph:
      "Distribue une nouvelle donne gagnable, avec la règle et la difficulté de votre choix, ou n’importe quelle donne numérotée. La partie que vous quittez reste dans Mes parties.",
  },
];

export const QUESTIONS: typeof en.QUESTIONS = [
  {
    heading: "Puis-je poser un As sur un Roi ?",
    paragraph:
      "Seulement en règle Boucle, où un Roi va aussi sur un As. En règle Dame sur Roi, un Roi n’accepte qu’une Dame, et en règle Stricte, il n’accepte rien.",
  },
  {
    heading: "Puis-je repasser la pioche une seconde fois ?",
    paragraph: "Non. Elle ne sert qu’une fois, quelle que soit la règle.",
  },
  {
    heading: "Puis-je déplacer des cartes entre les colonnes ?",
    paragraph: "Non. Une carte de colonne va sur la défausse ou reste à sa place, et une colonne vide reste vide.",
  },
  {
    heading: "Dois-je utiliser toute la pioche ?",
    paragraph:
      "Non. Vous gagnez dès que les colonnes sont vides, et chaque carte restée dans la pioche retire un point à votre score.",
  },
  { heading: "Les couleurs comptent-elles ?", paragraph: "Jamais. Seuls les rangs comptent." },
  {
    heading: "Quelle différence avec le Klondike ?",
    paragraph:
      "Le Klondike, le solitaire classique, a des cartes cachées, des piles à bâtir en alternant rouge et noir, et quatre fondations. Au Golf, toutes les cartes des colonnes sont visibles, on ne bâtit rien, et tout se joue sur une seule pile, en montant ou en descendant.",
  },
  { heading: "Combien de temps dure une partie ?", paragraph: "Quelques minutes. Aucune ne demande plus de 51 coups." },
  {
    heading: "Toutes les donnes sont-elles gagnables ?",
    paragraph:
      "Celles que propose Nouveau jeu et les donnes du jour, oui : le solveur a trouvé comment gagner chacune. Une donne demandée par son numéro est un mélange ordinaire, qui peut être ingagnable ; dans ce cas, la table vous le signale.",
  },
];
