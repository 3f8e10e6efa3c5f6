import type * as en from "../en";
import { DECK_SIZE, formatCard } from "../../engine/card";
import { RULE_SETS } from "../../engine/rules";
import { plural } from "./format";

export const OWN_FAILURES: typeof en.OWN_FAILURES = {
  "solver-not-loaded": "Der Solver ließ sich nicht laden. Prüfe deine Verbindung oder lade die Seite neu.",
  "cookies-blocked":
    "Dieser Browser blockiert das Cookie der Website, daher geht weder Speichern noch Anmelden. Erlaube Cookies für diese Website und lade die Seite neu.",
  "passkey-unknown":
    "Dieser Passkey gehört hier zu keinem Konto mehr. Melde dich mit deinem Passwort an und füge einen neuen hinzu.",
  "passkey-not-added":
    "Der Passkey wurde nicht hinzugefügt. Vielleicht wurde der Vorgang abgebrochen, oder dieses Gerät hat schon einen.",
  "passkey-not-accepted":
    "Der Passkey wurde nicht akzeptiert. Versuch es noch einmal oder melde dich mit deinem Passwort an.",
  "link-bad-rules": `Die Regel in diesem Link muss eine von diesen sein: ${RULE_SETS.join(", ")}.`,
  "link-bad-date": "Das Datum in diesem Link ist ungültig. Es sollte so aussehen: 2027-01-31.",
  "link-cut-round":
    "Dieser Link ist abgeschnitten: Er enthält nicht alle neun Spiele der Runde. Lass ihn dir noch einmal schicken.",
  "link-bad-number": "Es gibt kein Spiel mit dieser Nummer.",
  "link-without-deal": "Dieser Link gibt nicht an, welches Spiel gemeint ist.",
  "no-webassembly":
    "Tipps, Analysen und der Solver brauchen WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist. Aktualisiere ihn oder beende seinen Blockierungs- oder Sicherheitsmodus. Spielen kannst du trotzdem.",
  "game-not-found": "Diese Partie ist nicht auf diesem Gerät, und auch der Server hat keine solche von dir.",
  "daily-not-begun": "Dieser Tag hat noch nirgends begonnen.",
  "daily-too-old": "Dieser Tag liegt über ein Jahr zurück, und es gab für ihn nie ein Spiel.",
};

const UNKNOWN_HOST =
  "Die Website kennt die Adresse nicht, unter der du sie geöffnet hast, daher geht hier weder Speichern noch Anmelden. Öffne sie unter ihrer üblichen Adresse. Wenn du sie betreibst, setze GOLF_URL auf die hier geöffnete.";
const SPENT_LINK =
  "Dieser Link ist unvollständig, schon benutzt, ersetzt oder älter als eine Stunde. Fordere einen neuen an.";
const WRONG_PASSWORD = "Das ist nicht dein aktuelles Passwort.";
const OBSCENE_NAME =
  "Dieser Name wirkt obszön oder beleidigend, und andere würden ihn sehen. Wähle einen anderen. Ist es dein echter Name, tut uns das leid: Probier eine andere Form davon.";
const TAKEN_ADDRESS = "Zu dieser Adresse gibt es schon ein Konto.";

export const SERVER_FAILURES: typeof en.SERVER_FAILURES = {
  bad_code:
    "Dieser Code ist falsch, schon benutzt oder älter als zehn Minuten. Erstelle auf dem anderen Gerät einen neuen.",
  already_signed_in: "Dieses Gerät ist bei einem anderen Konto angemeldet. Melde dich zuerst ab.",
  bad_token: SPENT_LINK,
  wrong_password: WRONG_PASSWORD,
  obscene_name: OBSCENE_NAME,
  OBSCENE_NAME,
  name_not_shown: "Dieser Name wird hier nicht mehr angezeigt, es gibt also nichts zu melden.",
  email_taken: TAKEN_ADDRESS,
  not_an_account: "Ein Gast hat keine Adresse. Erstelle zuerst ein Konto.",
  match_full: "Dieses Match ist voll.",
  match_started: "Das Match hat schon begonnen, daher kann niemand mehr beitreten oder entfernt werden.",
  too_few_players: "Zu einem Match gehören mindestens zwei. Lade jemanden ein oder hol einen Bot dazu.",
  not_host: "Das kann nur der Gastgeber des Matchs.",
  club_full: "Dieser Club ist voll. Du kannst beitreten, sobald jemand ausgetreten ist.",
  too_many_clubs: "In mehr Clubs kannst du nicht sein. Verlasse zuerst einen.",
  not_owner: "Das kann nur die Leitung des Clubs, und die wurde an jemand anderen übergeben.",
  challenge_full: "Dieses Duell haben schon so viele angenommen, wie teilnehmen können.",
  not_finished: "Diese Partie ist noch nicht beendet.",
  deal_differs:
    "Das sind die Karten eines Tagesspiels, das noch läuft. Mit einer anderen Regel würden sie deine Freunde um die Wertung bringen.",
  busy: "Der Solver ist ausgelastet. Versuch es gleich noch einmal.",
  INVALID_EMAIL_OR_PASSWORD: "E-Mail-Adresse und Passwort passen zu keinem Konto.",
  INVALID_EMAIL: "Das ist keine vollständige E-Mail-Adresse. Sie sollte so aussehen: name@example.com.",
  INVALID_ORIGIN: UNKNOWN_HOST,
  EMAIL_ALREADY_VERIFIED: "Diese Adresse wurde schon bestätigt.",
  EMAIL_MISMATCH: "Die Adresse des Kontos hat sich geändert. Lade die Seite neu.",
  PASSKEY_NOT_FOUND: "Dieser Passkey wurde schon entfernt.",
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_NAME: "Dieser Name geht nicht. Er braucht mehr als Leerzeichen und muss in eine kurze Zeile passen.",
  INVALID_TOKEN: SPENT_LINK,
  PASSWORD_TOO_SHORT: "Dieses Passwort ist zu kurz.",
  PASSWORD_TOO_LONG: "Dieses Passwort ist zu lang.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: TAKEN_ADDRESS,
};

const TOO_LONG = SERVER_FAILURES.PASSWORD_TOO_LONG;

export const FIELD_FAILURES: typeof en.FIELD_FAILURES = {
  email: SERVER_FAILURES.INVALID_EMAIL,
  name: SERVER_FAILURES.INVALID_NAME,
  nickname: SERVER_FAILURES.INVALID_NAME,
  password: TOO_LONG,
  newPassword: TOO_LONG,
  currentPassword: TOO_LONG,
  token: SPENT_LINK,
  code: SERVER_FAILURES.bad_code,
};

export const failureText: typeof en.failureText = {
  unreachable: "Die Website ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.",
  unknownHost: UNKNOWN_HOST,
  signedOut: "Dieses Gerät wurde abgemeldet. Melde dich auf der Seite „Konto“ wieder an.",
  tooMany: (seconds) =>
    seconds === undefined
      ? "Zu viele Versuche. Warte kurz und versuch es noch einmal."
      : plural(seconds, {
          one: "Zu viele Versuche. Versuch es in # Sekunde noch einmal.",
          other: "Zu viele Versuche. Versuch es in # Sekunden noch einmal.",
        }),
  notAccepted: "Die Website hat das nicht akzeptiert. Prüfe deine Eingabe und versuch es noch einmal.",
  unavailable: "Die Website kann gerade nicht antworten. Versuch es gleich noch einmal.",
  unknown: "Etwas ist schiefgelaufen. Versuch es noch einmal oder lade die Seite neu.",
  brokenLayout(problem) {
    const start = "Dieser Link enthält kein vollständiges Spiel:";
    if (problem.code === "not-a-card") return `${start} „${problem.text}“ ist keine Karte.`;
    if (problem.code === "repeated") return `${start} ${formatCard(problem.card)} kommt zweimal vor.`;
    return `${start} Eine Auslage hat ${DECK_SIZE} Karten, nicht ${problem.count}. ${formatCard(problem.card)} fehlt.`;
  },
};
