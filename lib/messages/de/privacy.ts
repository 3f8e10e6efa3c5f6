import type * as en from "../en";
import { plural } from "./format";

export const privacyText: typeof en.privacyText = {
  title: "Datenschutz",
  description:
    "Was diese Website über dich speichert und wie lange, wer es sieht und wie du es herunterlädst oder löschst.",
  lead: "Keine Werbung, keine Tracker, und nichts wird von anderen Websites geladen. Du kannst spielen, ohne einen Namen anzugeben.",
  kept: {
    title: "Was gespeichert wird und wie lange",
    points: [
      "<b>Was du spielst.</b> Ab deinem ersten Zug bist du ein Gast, erkennbar an einer Zufallsnummer. Die Website speichert deine Partien mit Zügen und Zeiten, deine Ergebnisse, deine Antworten und dein Rating bei den Rätseln sowie die Clubs, Duelle und Matches, an denen du teilnimmst. All das bleibt, bis du es löschst. Ein Gast ohne Partie, Rätsel-Rating und Club wird nach einer Woche Abwesenheit entfernt.",
      "<b>Deine Namen.</b> Ein Spitzname, falls du einen wählst. Mit einem Konto außerdem dessen Name, deine E-Mail-Adresse, ein Hash deines Passworts und der öffentliche Teil jedes Passkeys. Sie bleiben, bis du sie änderst oder löschst.",
      "<b>Deine Geräte.</b> Für jedes, das angemeldet ist, auch als Gast: seine IP-Adresse bei der Anmeldung, der Name seines Browsers und wann es zuletzt aktiv war. Das wird gelöscht, wenn du es abmeldest, oder ein Jahr nach seinem letzten Besuch.",
      "<b>Zähler gegen Missbrauch.</b> Wie oft eine IP-Adresse oder eine Person bestimmte Dinge getan hat, etwa ein Passwort probiert. Jeder Zähler wird spätestens nach etwa einem Tag gelöscht.",
      "<b>Meldungen.</b> Meldest du einen Namen oder wird deiner gemeldet, bleibt das gespeichert, bis ein Admin es bearbeitet hat. Was ein Admin in Bezug auf dich unternimmt, steht mit deinem damaligen Namen im Protokoll, bis du deine Daten löschst.",
      "<b>Das Serverprotokoll.</b> Zeit und Pfad jeder Anfrage; der Pfad kann die Nummer einer Partie, eines Clubs, eines Duells oder eines Matchs enthalten. IP-Adressen, Namen und E-Mail-Adressen stehen nicht im Protokoll. Wie lange es bleibt, entscheidet der Betreiber der Website, und sein Hoster führt möglicherweise eigene Protokolle.",
    ],
  },
  mail: {
    title: "E-Mails",
    sent: "Die Website schreibt dir nur, um eine Adresse zu bestätigen oder ein Passwort zurückzusetzen, über einen E-Mail-Dienst, den ihr Betreiber gewählt hat. Ihre eigene Kopie wird nach dem Versand gelöscht oder, wenn er nicht gelingt, nach etwa einer Woche.",
    none: "Diese Website verschickt keine E-Mails. Deine E-Mail-Adresse dient nur zum Anmelden.",
  },
  browser: {
    title: "In deinem Browser",
    paragraphs: [
      "Cookies halten dich angemeldet, ein Jahr lang ab deinem letzten Besuch, und können eine Option speichern. Keines folgt dir auf andere Websites. Der Browser speichert außerdem deine Optionen, deine letzten Partien und eine Kopie der Website, damit du offline spielen kannst.",
    ],
  },
  seen: {
    title: "Wer es sieht",
    points: [
      "<b>Alle</b> sehen die besten Scores jedes Tagesspiels, mit dem Namen des Kontos. Gäste werden dort nicht genannt.",
      "<b>Wer den Link zu einer Runde hat,</b> sieht die Scorekarten aller, die sie gespielt haben, jeweils mit dem Spitznamen oder sonst dem Namen des Kontos.",
      "<b>Wer den Link zu deinem Duell hat,</b> sieht denselben Namen und deinen Score, und nach der eigenen Partie auch deine Züge. Nimmst du ein Duell an, sieht nur die Person, von der es stammt, deinen Namen, dein Ergebnis und deine Züge.",
      "<b>Deine Clubs</b> sehen deinen Spitznamen, wann du beigetreten bist und wie du in jedem Tagesspiel mit der Regel des Clubs abgeschnitten hast. Wer die Einladung eines Clubs hat, sieht dessen Namen und Größe und kann beitreten.",
      "<b>Die anderen in einem Match</b> sehen deinen Spitznamen, deinen Fortschritt und deine Scores, und nach dem Ende eines Lochs auch deine Züge.",
      "<b>Die Admins der Website</b> können Namen nachschlagen und jede Partie öffnen, was protokolliert wird. Sie sehen die E-Mail-Adressen der Konten, wann jeder Spieler dazugekommen ist, sowie Diagramme zur Nutzung, die aus den Partien erstellt werden und niemanden nennen.",
      "<b>Der Betreiber der Website</b> kann ihre Datenbank und ihre Sicherungen lesen. Die Website selbst sendet deine Daten an niemanden sonst, und kein anderer Spieler sieht deine E-Mail- oder IP-Adresse.",
    ],
  },
  removal: {
    title: "Daten mitnehmen oder löschen",
    points: [
      "<b>Lade sie herunter,</b> auf der <account>Seite „Konto“</account>, auch als Gast. Nicht in der Datei sind Passwörter, geheime Anmeldedaten, die Zähler gegen Missbrauch und das Protokoll der Admins.",
      "<b>Lösche sie</b> auf derselben Seite. Vom Server und von dem Gerät, auf dem du das tust, verschwinden sie sofort, von deinen anderen Geräten, sobald diese sich wieder verbinden. Tu das, bevor du deine Browserdaten löschst: Ein Gast, der sein Cookie verloren hat, lässt sich nicht wiederfinden.",
      "<b>Was nach dem Löschen bleibt,</b> nennt dich nicht: deine Scores auf den Scorekarten von Matches, die andere gespielt haben, frühere Siegersummen eines Clubs, Clubs, die noch Mitglieder haben, deine Meldungen, Einträge im Protokoll der Admins und ein Hash deiner Zufallsnummer samt Datum, der deinen anderen Geräten sagt, dass sie dich vergessen sollen. Die Nummer selbst kann noch ein bis zwei Tage in der Liste erledigter Aufgaben des Servers stehen.",
      "<b>Um ohne Löschen neu anzufangen,</b> wähle „Statistik neu anfangen“ auf der <stats>Seite „Statistik“</stats>.",
    ],
  },
  backups: {
    title: "Sicherungen",
    daily: (days) =>
      plural(days, {
        one: "Die Website sichert täglich alles und bewahrt jede Kopie etwa # Tag auf, oder länger, wenn die Website abgeschaltet war. Was du löschst, bleibt bis dahin in diesen Kopien, und in Sicherungen des Betreibers so lange, wie er sie aufbewahrt.",
        other:
          "Die Website sichert täglich alles und bewahrt jede Kopie etwa # Tage auf, oder länger, wenn die Website abgeschaltet war. Was du löschst, bleibt bis dahin in diesen Kopien, und in Sicherungen des Betreibers so lange, wie er sie aufbewahrt.",
      }),
    none: "Die Website legt von sich aus keine Sicherungen an. Legt der Betreiber welche an, enthalten sie deine Daten, solange sie aufbewahrt werden.",
  },
};
