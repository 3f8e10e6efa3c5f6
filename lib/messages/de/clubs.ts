import type * as en from "../en";
import { DAYS_COUNTED, MISSED_DAY } from "../../engine/club-week";
import { RULE_NAMES } from "./cards";
import { formatDate, formatScore, plural } from "./format";

const SHORT_DATE = { day: "numeric", month: "long" } as const;

// A club's owner is its "Leitung".
export const clubsText: typeof en.clubsText = {
  yours: "Deine Clubs",
  none: "Du bist noch in keinem Club. Um einem beizutreten, öffne seinen Einladungslink oder scanne seinen QR-Code.",
  summary: (size, rules) =>
    `${plural(size, { one: "# Mitglied", other: "# Mitglieder" })} · Regel „${RULE_NAMES[rules]}“`,
  owned: "Du leitest ihn",
  open: "Öffnen",
  start: "Einen Club gründen",
  about: (most) =>
    `Bis zu ${most} Personen spielen täglich dieselben Karten, wann es ihnen passt, für eine Wochentabelle. Niemand braucht ein Konto.`,
  name: "Clubname",
  rules: "Welches Tagesspiel",
  aboutRules: "„Rundum“ verzeiht am meisten, „Streng“ ist der Klassiker. Das lässt sich später nicht ändern.",
  create: "Club gründen",
};

export const joinText: typeof en.joinText = {
  about:
    "In einem Club spielen alle jeden Tag Golf Solitaire mit denselben Karten. Das dauert ein paar Minuten, und der niedrigste Score gewinnt.",
  shared:
    "Die Mitglieder sehen deinen Spitznamen und deine Scores im Tagesspiel, auch frühere. Du kannst jederzeit austreten.",
  join: "Club beitreten",
  dead: "Diese Einladung ist unvollständig oder wurde ersetzt, oder der Club ist aufgelöst. Bitte ein Mitglied um einen neuen Link.",
};

export const clubText: typeof en.clubText = {
  title: "Club",
  missing: "Unter dieser Adresse bist du in keinem Club. Zum Beitreten brauchst du einen Einladungslink.",
  elsewhere: "Bist du auf einem anderen Gerät beigetreten, <account>melde dich an oder verbinde dieses</account>.",
  allClubs: "Deine Clubs",
  member: (name, isYou, place) => (isYou ? (name === null ? "Du" : `${name} (du)`) : (name ?? `Spieler ${place}`)),
  unnamed: (place) => `Die anderen sehen dich als „Spieler ${place}“.`,
  nickname: "Dein Name hier",
  invite: "Andere einladen",
  alone: "Noch bist du allein. Verschick diesen Link oder lass andere den Code scannen.",
  aboutInvite: "Wer diesen Link hat, kann beitreten.",
  invitation: (club) => `Mach mit bei „${club}“, einem Club für das Tagesspiel von Golf Solitaire:`,
};

export const dayText: typeof en.dayText = {
  title: (date, isToday) => (isToday ? "Heute" : formatDate(date, { weekday: "long", ...SHORT_DATE })),
  earlier: "Voriger Tag",
  later: "Nächster Tag",
  hidden: "Die Scores bleiben verdeckt, bis du gespielt hast.",
  play: (isToday) => (isToday ? "Zum heutigen Tagesspiel" : "Zu diesem Tagesspiel"),
  playOn: "Partie zu Ende spielen",
  noHelp: "Dein erstes Endergebnis zählt, wenn du keinen Tipp nimmst und keine gezogene Karte zurücklegst.",
  states: {
    unplayed: "Nicht gespielt",
    playing: "Nicht beendet",
    hidden: "Gespielt",
    ranked: "",
    assisted: "Mit Hilfe: kein Score",
    late: "Zu spät: kein Score",
    voided: "Gestrichen: kein Score",
  },
  absent: (count) =>
    plural(count, { one: "# weiteres Mitglied hat nicht gespielt.", other: "# weitere haben nicht gespielt." }),
  secret: "?",
};

export const weekText: typeof en.weekText = {
  title: (monday, isThisWeek) => (isThisWeek ? "Diese Woche" : `Woche ab ${formatDate(monday, SHORT_DATE)}`),
  label: "Wochentabelle",
  player: "Name",
  total: "Gesamt",
  initial: (date) => formatDate(date, { weekday: "narrow" }),
  day: (date) => formatDate(date, { weekday: "long" }),
  nothing: "–",
  noScore: "Kein Score",
  charged: `Kein Score, zählt ${MISSED_DAY}`,
  dropped: (score) => `${formatScore(score)}, nicht gezählt`,
  about: `Die niedrigste Summe der besten ${DAYS_COUNTED} Tage gewinnt. Ein Tag ohne Score zählt ${MISSED_DAY}, und kein Tag zählt mehr als das.`,
  leftOut: "Ein Tag wird erst eingerechnet, wenn du ihn gespielt hast oder er vorbei ist.",
  beforeClub: "Bis zum Ende dieser Woche war noch niemand beigetreten.",
  winners: "Bisherige Sieger",
  noWinners:
    "Noch keine. Sobald ein Club zwei Mitglieder hat, wird der Sieger jeder Woche am Montag darauf um 14:00 Uhr UTC gekürt.",
  formerMember: "Ein früheres Mitglied",
  won: (monday, total) => `Woche ab ${formatDate(monday)} · gesamt ${formatScore(total)}`,
};

export const manageText: typeof en.manageText = {
  owner: "Leitung",
  title: "Mitglieder und Optionen",
  rename: "Club umbenennen",
  renamed: "Umbenannt.",
  remove: (name) => ({
    title: `${name} entfernen?`,
    about:
      "Die Person behält ihre Partien. Außerdem wird der Einladungslink ersetzt, damit sie nicht gleich wieder beitreten kann.",
    confirm: "Entfernen",
  }),
  removed: "Entfernt. Es gibt einen neuen Einladungslink.",
  handOver: (name) => ({
    title: `Club an ${name} übergeben?`,
    about: "Du bleibst Mitglied, und nur die neue Leitung kann ihn dir zurückgeben.",
    confirm: "Übergeben",
  }),
  replace: {
    title: "Einladung ersetzen?",
    about: "Der bisherige Link und der QR-Code gelten dann nicht mehr. Wer schon beigetreten ist, bleibt.",
    confirm: "Einladung ersetzen",
  },
  replaced: "Es gibt einen neuen Einladungslink.",
  leave: (heir, isLast) => ({
    title: "Diesen Club verlassen?",
    about: isLast
      ? "Du bist das letzte Mitglied, daher wird er endgültig aufgelöst. Du behältst deine Partien."
      : `${heir === null ? "" : `${heir} übernimmt die Leitung. `}Du behältst deine Partien, aber bei deinen Wochensiegen steht dein Name nicht mehr. Zurück kommst du nur mit einer Einladung.`,
    confirm: "Club verlassen",
  }),
  close: {
    title: "Diesen Club endgültig auflösen?",
    about: "Die Tabelle und die Siegerliste werden für alle gelöscht. Die Mitglieder behalten ihre Partien.",
    confirm: "Club auflösen",
  },
};
