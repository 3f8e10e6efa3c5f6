import type * as en from "../en";
import { formatMoment } from "./format";

// "Neuanfang", since "Neustart" is the button that restarts a deal.
export const freshStartText: typeof en.freshStartText = {
  title: "Ein Neuanfang",
  about: "Lass deine ersten Partien hinter dir. Nichts wird gelöscht, und du kannst dich umentscheiden.",
  since: (time) =>
    `Du hast am ${formatMoment(time)} Uhr neu angefangen. Hier zählen nur seitdem begonnene Partien, außer bei den Tagesserien.`,
  noneSince: "Seit deinem Neuanfang hast du keine Partien mit dieser Regel und dieser Stufe.",
  start: "Statistik neu anfangen",
  undo: "Wieder alle Partien zählen",
  question: {
    title: "Neu anfangen?",
    about:
      "Siege, Scores, Siegesserie und Handicap beginnen mit deiner nächsten neuen Partie von vorn, bei jeder Regel und auf allen deinen Geräten. Eine schon begonnene Partie zählt nicht, außer sie liegt auf einem Gerät, das sie noch nicht gesendet hat. Deine Partien samt Analysen, Tagesserien, Medaillen, dein Rätsel-Rating und deine Ergebnisse in Ranglisten und mit Freunden bleiben erhalten.",
    confirm: "Neu anfangen",
  },
};
