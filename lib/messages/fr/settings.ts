import type * as en from "../en";

export const settingsText: typeof en.settingsText = {
  switches: {
    hand: "Mode gaucher",
    tips: "Astuces pour débuter",
    sound: "Son",
    highlight: "Signaler les cartes jouables",
    counting: "Compter les cartes cachées",
    suits: "Jeu en quatre couleurs",
    timer: "Masquer le chrono",
    fullscreen: "Plein écran",
    keys: "Raccourcis clavier",
  },
  zoom: { legend: "Taille des cartes", options: { small: "Petite", normal: "Normale", large: "Grande" } },
  theme: { legend: "Thème", options: { system: "Auto", light: "Clair", dark: "Sombre" } },
  felt: { legend: "Couleur du tapis", options: { green: "Vert", blue: "Bleu", wine: "Grenat", slate: "Gris" } },
  back: { legend: "Dos des cartes", options: { argyle: "Losanges", dimples: "Alvéoles", stripes: "Rayures" } },
};
