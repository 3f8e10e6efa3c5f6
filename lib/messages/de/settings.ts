import type * as en from "../en";

export const settingsText: typeof en.settingsText = {
  switches: {
    hand: "Für Linkshänder",
    tips: "Hinweise für Neulinge",
    sound: "Ton",
    highlight: "Spielbare Karten markieren",
    counting: "Verdeckte Karten zählen",
    suits: "Vierfarbiges Blatt",
    timer: "Uhr ausblenden",
    fullscreen: "Vollbild",
    keys: "Tastenkürzel",
  },
  zoom: { legend: "Kartenzoom", options: { small: "Klein", normal: "Normal", large: "Großdruck" } },
  theme: { legend: "Design", options: { system: "System", light: "Hell", dark: "Dunkel" } },
  felt: { legend: "Tischfarbe", options: { green: "Grün", blue: "Blau", wine: "Weinrot", slate: "Grau" } },
  back: { legend: "Kartenrücken", options: { argyle: "Rauten", dimples: "Golfball", stripes: "Streifen" } },
};
