import type * as en from "../en";

export const aboutText: typeof en.aboutText = {
  title: "À propos",
  description: "Ce qu’est ce site de Golf Solitaire, d’où viennent ses donnes et ses indices, et à qui écrire.",
  lead: "Un jeu de cartes de cinq minutes, distribué sans tricher et expliqué sans détour.",
  game: {
    title: "Le jeu",
    paragraphs: [
      "Videz sept colonnes en jouant des cartes d’un rang juste au-dessus ou au-dessous de la précédente. Chaque carte restante vaut un point et, comme au golf, le score le plus bas l’emporte. <guide>Apprenez en une minute</guide>, puis essayez la <daily>donne du jour</daily>.",
    ],
  },
  promises: {
    title: "Nos engagements",
    points: [
      "<b>Les donnes sont gagnables.</b> Un solveur le prouve pour chacune avant que nous vous la proposions. Une donne choisie par son numéro, ou venant d’un lien, peut être ingagnable.",
      "<b>Rien n’est truqué.</b> L’ordre des cartes est fixé avant votre premier coup et ne change jamais en cours de partie.",
      "<b>L’aide dit ce qu’elle sait.</b> Un indice connaît toute la pioche. Le caddie et l’analyse de vos choix n’utilisent que ce que vous pouviez voir.",
      "<b>Les scores sont vérifiés.</b> Le site rejoue les coups de chaque résultat qu’il classe.",
      "<b>C’est gratuit.</b> Ni publicité ni traceurs, et pas besoin de compte. <privacy>Voyez ce qui est conservé à votre sujet</privacy>.",
    ],
  },
  making: {
    title: "Comment il est fait",
    paragraphs: [
      "Le site utilise Golf Solitaire, un logiciel libre sous licence MIT que chacun peut héberger. Il a été écrit par des modèles d’IA. Ses numéros de donne sont ceux de PySolFC, et ses <research>taux de victoire</research> sont comparés à ceux que d’autres ont publiés. <developers>D’autres programmes</developers> peuvent utiliser ses donnes et son solveur.",
    ],
  },
};

export const developersText: typeof en.developersText = {
  title: "Développeurs",
  description:
    "L’API ouverte et le paquet de Golf Solitaire : donnes, donne du jour, solveur exact et analyses de parties, avec des exemples.",
  lead: "Utilisez nos donnes, notre solveur et nos analyses dans votre propre programme. Cette documentation est en anglais.",
};

export const contactText: typeof en.contactText = {
  title: "Contact",
  given: "Pour joindre le responsable de ce site : <address></address>.",
  none: "Le responsable de ce site n’a pas indiqué d’adresse. Demandez à la personne qui vous l’a fait connaître.",
};
