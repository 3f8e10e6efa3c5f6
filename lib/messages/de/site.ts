import type * as en from "../en";

export const SITE_NAME: typeof en.SITE_NAME = "Golf Solitaire";

export const PAGE_NAMES: typeof en.PAGE_NAMES = {
  "/": "Spielen",
  "/daily": "Tagesspiel",
  "/round": "9 Löcher",
  "/clubs": "Freunde",
  "/puzzles": "Rätsel",
  "/match": "Live-Match",
  "/games": "Partien",
  "/stats": "Statistik",
  "/how-to-play": "Anleitung",
  "/solve": "Spiel lösen",
  "/research": "Siegquoten",
  "/account": "Konto",
  "/about": "Über uns",
  "/privacy": "Datenschutz",
  "/developers": "Entwickler",
};

export const siteText: typeof en.siteText = {
  mainLinks: "Hauptmenü",
  menu: "Menü",
  settings: "Optionen",
  allPages: "Alle Seiten",
  close: "Schließen",
  cancel: "Abbrechen",
  loading: "Lädt…",
  tryAgain: "Nochmal",
  reload: "Neu laden",
  backToTable: "Zurück zum Tisch",
  ruleSet: "Regel",
  difficulty: "Schwierigkeit",
  copied: "Kopiert. Füge es ein, wo du willst:",
  copyThis: "Zum Kopieren:",
  crashed: "Im Rough",
  aboutCrash: "Auf dieser Seite ist etwas schiefgelaufen. Deine gespeicherten Partien sind nicht betroffen.",
};

export const footerText: typeof en.footerText = {
  motto: "Kostenlos und ohne Werbung. Jedes Spiel, das wir dir geben, ist nachweislich lösbar.",
  site: "Diese Website",
  groups: { play: "Spiele", you: "Für dich", learn: "Lernen" },
};

export const releaseText: typeof en.releaseText = {
  label: "Neue Version",
  ready: "Neue Version bereit",
  update: "Laden",
  later: "Später",
};

export const languageText: typeof en.languageText = {
  label: "Sprache",
  putOff: "Die Website ist nicht erreichbar. Die Sprache wechselt, sobald es wieder geht.",
};
