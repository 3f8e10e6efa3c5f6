import type * as en from "../en";

export const aboutText: typeof en.aboutText = {
  title: "Über uns",
  description:
    "Was diese Website für Golf Solitaire bietet, wie ihre Spiele und Tipps entstehen und an wen du dich wenden kannst.",
  lead: "Ein Kartenspiel für fünf Minuten, fair gegeben und ehrlich erklärt.",
  game: {
    title: "Das Spiel",
    paragraphs: [
      "Räume sieben Spalten mit Karten ab, die einen Wert über oder unter der letzten liegen. Übrige Karten sind deine Schläge, also gewinnt wie beim Golf der niedrigste Score. <guide>Lerne es in einer Minute</guide> und probier dann das <daily>Tagesspiel</daily>.",
    ],
  },
  promises: {
    title: "Worauf du dich verlassen kannst",
    points: [
      "<b>Die Spiele sind lösbar.</b> Ein Solver beweist das für jedes, bevor wir es dir geben. Ein Spiel, das du per Nummer wählst oder über einen Link öffnest, kann unlösbar sein.",
      "<b>Nichts ist manipuliert.</b> Die Reihenfolge der Karten steht vor deinem ersten Zug fest und ändert sich beim Spielen nie.",
      "<b>Die Hilfe sagt, was sie weiß.</b> Ein Tipp kennt den ganzen Stapel. Der Caddie und die Analyse deiner Entscheidungen nutzen nur, was du sehen konntest.",
      "<b>Scores werden geprüft.</b> Die Website spielt die Züge hinter jedem Ergebnis nach, das sie wertet.",
      "<b>Es ist kostenlos.</b> Es gibt weder Werbung noch Tracker, und du brauchst kein Konto. <privacy>Sieh nach, was über dich gespeichert wird</privacy>.",
    ],
  },
  making: {
    title: "Was dahintersteckt",
    paragraphs: [
      "Auf der Website läuft Golf Solitaire, freie Software unter der MIT-Lizenz, die alle selbst betreiben dürfen. Geschrieben wurde sie von KI-Modellen. Ihre Spielnummern sind dieselben wie in PySolFC, und ihre <research>Siegquoten</research> werden mit denen verglichen, die andere veröffentlicht haben. <developers>Andere Programme</developers> können ihre Spiele und ihren Solver nutzen.",
    ],
  },
};

export const developersText: typeof en.developersText = {
  title: "Entwickler",
  description:
    "Offene API und Paket von Golf Solitaire: Spiele, das Tagesspiel, ein exakter Solver und Partieanalysen, mit Beispielen.",
  lead: "Nutze unsere Spiele, den Solver und die Analysen in deinem eigenen Programm. Diese Referenz ist auf Englisch.",
};

export const contactText: typeof en.contactText = {
  title: "Kontakt",
  given: "So erreichst du den Betreiber dieser Website: <address></address>.",
  none: "Der Betreiber dieser Website hat keine Adresse angegeben. Frag die Person, die dich hergeschickt hat.",
};
