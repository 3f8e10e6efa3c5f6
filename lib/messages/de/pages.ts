import type * as en from "../en";
import { RULE_SETS } from "../../engine/rules";
import { DEAL_NUMBER_RANGE, RULE_NAMES } from "./cards";
import { formatDate } from "./format";
import { SITE_NAME } from "./site";

export const pageText: typeof en.pageText = {
  home: {
    title: `${SITE_NAME}: kostenlos spielen, nachweislich lösbar`,
    description:
      "Spiel Golf Solitaire sofort, ohne Werbung und ohne Anmeldung. Jedes Spiel ist nachweislich lösbar, und jeder Tipp stimmt.",
  },
  previewPicture: "Eine Partie Golf Solitaire",
  installed: { short_name: "Golf", description: "Golf Solitaire mit nachweislich lösbaren Spielen." },
  account: {
    title: "Konto",
    description: "Melde dich an, verbinde ein weiteres Gerät, lade deine Daten herunter oder lösche sie.",
  },
  clubs: {
    title: "Clubs",
    description:
      "Gründe einen privaten Club für Golf Solitaire mit Familie, Büro oder Klasse: ein Spiel pro Tag und eine Wochentabelle.",
  },
  joinClub: {
    title: "Einem Club beitreten",
    description:
      "Du bist in einen privaten Club für Golf Solitaire eingeladen: ein Spiel pro Tag und eine Wochentabelle. Du brauchst kein Konto.",
  },
  challenges: { title: "Duelle" },
  newAddress: { title: "Bestätige deine neue Adresse" },
  reset: { title: "Wähle ein neues Passwort" },
  daily: {
    title: "Tagesspiel",
    description:
      "Jeden Tag ein Spiel Golf Solitaire, für alle gleich und ohne Hilfe zu schaffen. Halte deine Serie und sieh, wo du stehst.",
  },
  datedDaily(date, rules) {
    const day = formatDate(date, { dateStyle: "full" });
    return {
      title: rules ? `Tagesspiel für ${day}, Regel „${RULE_NAMES[rules]}“` : `Tagesspiel für ${day}`,
      description:
        "Golf Solitaire mit denselben Karten für alle, und es ist lösbar. Spiel mit und vergleiche deinen Score.",
    };
  },
  deal(number, rules) {
    const title = `Spiel ${number}, Regel „${RULE_NAMES[rules]}“`;
    return {
      title,
      description: `${title}: Spiel Golf Solitaire mit diesen Karten und sieh, wie nah du dem bestmöglichen Score kommst.`,
    };
  },
  noSuchDeal: {
    title: "Dieses Spiel gibt es nicht",
    lead: `Eine Spielnummer ist ${DEAL_NUMBER_RANGE}, und die Regel ist eine von diesen: ${RULE_SETS.join(", ")}.`,
  },
  games: { title: "Partien", description: "Setze eine offene Partie fort oder analysiere eine beendete." },
  review: { title: "Partieanalyse" },
  guide: {
    title: "Anleitung",
    description:
      "Regeln, Zählweise und Strategie von Golf Solitaire, mit einem Übungsbeispiel zum Mitspielen und einer kurzen Musterpartie.",
  },
  link: {
    title: "Auf diesem Gerät weiterspielen",
    lead: "Öffne auf deinem anderen Gerät „Konto“ und wähle „Code anzeigen“.",
  },
  match: {
    title: "Live-Match",
    description:
      "Spiel dieselben Karten gleichzeitig mit deinen Freunden oder gegen einen Bot. Du brauchst kein Konto.",
  },
  joinMatch: {
    title: "Du bist zu einem Match eingeladen",
    description: "Spiel dieselben Karten wie deine Freunde, zur selben Zeit. Du brauchst kein Konto.",
  },
  notFound: {
    title: "Seite nicht gefunden",
    heading: "Im Aus",
    lead: "Unter dieser Adresse gibt es keine Seite. Deine Partie ist noch so, wie du sie verlassen hast.",
  },
  play: { title: "Diese Karten spielen" },
  puzzles: {
    title: "Rätsel",
    description:
      "Finde die beste Folge in Endspielstellungen von Golf Solitaire, jede vom Solver bewiesen und passend zu deiner Spielstärke.",
  },
  round: {
    title: "9-Loch-Runde",
    description:
      "Neunmal Golf Solitaire auf einer Scorekarte, bei Par 45. Schick jemandem dieselben neun Spiele und vergleicht eure Scores.",
  },
  stats: {
    title: "Statistik",
    description: "Dein Handicap, deine Siege, Serien und Scores, nach Regel und Schwierigkeit.",
  },
};
