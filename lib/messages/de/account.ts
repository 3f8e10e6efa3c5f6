import type * as en from "../en";
import { formatDay, plural } from "./format";

export const accountText: typeof en.accountText = {
  unreachable: "Die Website ist nicht erreichbar. Am Tisch kannst du trotzdem spielen.",
  noAccount: "Zum Spielen brauchst du kein Konto. Diese Vorteile hat es aber:",
  signedOut:
    "Dieses Gerät wurde abgemeldet. Melde dich wieder an, dann werden alle noch nicht gesendeten Züge gespeichert.",
  guestSignedOut:
    "Dieses Gerät wurde abgemeldet, und seine Partien werden nicht gespeichert. Erstelle ein Konto oder melde dich an, dann nimmst du sie mit. Tagesserie und Medaillen kommen nur mit, wenn du dich per Code von einem noch angemeldeten Gerät verbindest.",
  signedOutNotice:
    "Dieses Gerät wurde abgemeldet. <account>Melde dich an, um weiter zu speichern</account> und alle deine Partien zu sehen.",
  admin: "Admin-Seite öffnen",
  newGuest: "Als neuer Gast weiterspielen",
  aboutNewGuest:
    "Kein Konto und kein anderes Gerät für einen Code? Die Partien auf diesem Gerät lassen sich neu speichern. Ein schon gesendetes Tagesspiel behält seinen Platz in der Rangliste und kommt als gewöhnliche Partie mit.",
  aboutOtherPerson:
    "Gehört das Konto jemand anderem? Was hier seit der Abmeldung gespielt wurde, gehört dann dir. Das Konto behält seine eigenen Partien.",
  badConfirmation:
    "Dieser Bestätigungslink ist falsch oder älter als eine Stunde. Melde dich an, um einen neuen anzufordern.",
};

export const benefitText: typeof en.benefitText = {
  label: "Was ein Konto bringt",
  kept: { title: "Bilanz sichern", about: "Partien und Serien bleiben, auch ohne Browserdaten." },
  anywhere: { title: "Überall spielen", about: "Auf jedem Gerät anmelden und die Partie fortsetzen." },
  named: { title: "Namen zeigen", about: "Dein Name in der Rangliste und auf Scorekarten." },
};

export const fieldText: typeof en.fieldText = {
  name: "Name, für andere sichtbar",
  email: "E-Mail",
  newEmail: "Neue Adresse",
  password: "Passwort",
  yourPassword: "Dein Passwort",
  currentPassword: "Aktuelles Passwort",
  firstPassword: (least) => `Passwort (mindestens ${least} Zeichen)`,
  newPassword: (least) => `Neues Passwort (mindestens ${least} Zeichen)`,
};

export const signInText: typeof en.signInText = {
  label: "Anmelden oder Konto erstellen",
  legend: "Deine Gastpartien von hier nimmst du mit",
  modes: { up: "Ich bin neu", in: "Ich habe ein Konto" },
  taken: "Zu dieser Adresse gibt es schon ein Konto. Melde dich hier damit an.",
  create: "Konto erstellen",
  signIn: "Anmelden",
  passkey: "Passkey verwenden",
  forgotten: "Passwort vergessen?",
  address: "E-Mail-Adresse deines Kontos",
  sendReset: "Passwort-Link senden",
  resetSent:
    "Gibt es zu dieser Adresse ein Konto, schickt die Website einen Link dorthin und versucht es notfalls eine Stunde lang. Kommt keiner an, bitte den Betreiber der Website darum.",
  noMail: "Diese Website verschickt keine E-Mails. Bitte den Betreiber um einen Link zum Zurücksetzen.",
};

export const resetText: typeof en.resetText = {
  submit: "Passwort festlegen",
  about:
    "Dabei werden alle Geräte abgemeldet und alle Passkeys entfernt, für den Fall, dass jemand anderes in deinem Konto war.",
  done: "Dein Passwort ist geändert. Alle Geräte wurden abgemeldet und alle Passkeys entfernt. Du kannst dich jetzt mit dem neuen Passwort <account>anmelden</account>.",
};

export const newAddressText: typeof en.newAddressText = {
  about: "Du meldest dich künftig mit der Adresse an, an die dieser Link geschickt wurde.",
  submit: "Diese Adresse verwenden",
  done: "Deine Adresse lautet jetzt <email></email>. Weiter zu <account>deinem Konto</account>.",
};

export const profileText: typeof en.profileText = {
  signedInAs: "Angemeldet als <name></name>",
  address: (email, isConfirmed) => `${email} ${isConfirmed ? "(bestätigt)" : "(noch nicht bestätigt)"}`,
  confirmAgain: "Bestätigung erneut senden",
  confirmationSent: "Die Website schickt dir einen Link und versucht es notfalls eine Stunde lang.",
  otherAddress: "Andere Adresse verwenden",
  changeAddress: "Adresse ändern",
  addressChanged: "Adresse geändert. Melde dich ab jetzt mit der neuen an.",
  addressAwaited: (email) =>
    `Die Website schickt einen Link an ${email}. Deine Adresse ändert sich, wenn du ihn innerhalb einer Stunde verwendest.`,
  rename: "Namen ändern",
  renamed: "Name geändert.",
  renamedButHidden: "Name geändert. Weil er ein @ enthält, wird er anderen nicht angezeigt.",
  changePassword: "Passwort ändern",
  passwordChanged: "Passwort geändert. Deine anderen Geräte wurden abgemeldet.",
  passwordChangedNotPasskeys:
    "Passwort geändert. Deine anderen Geräte wurden abgemeldet. Passkeys funktionieren weiterhin: Entferne alle, die nicht dir gehören.",
};

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

const setAsideLost = (games: number): string | false =>
  games > 0 &&
  plural(games, {
    one: "Die nicht gesendeten Züge aus # Partie, aufbewahrt für eine andere Person, die hier angemeldet war, gehen verloren.",
    other:
      "Die nicht gesendeten Züge aus # Partien, aufbewahrt für eine andere Person, die hier angemeldet war, gehen verloren.",
  });

export const signOutText: typeof en.signOutText = {
  signOut: "Abmelden",
  warning: ({ own, setAside }) => ({
    title: "Einige Züge sind nicht gespeichert",
    about: sentences(
      "Beim Abmelden werden die Partien von diesem Gerät entfernt.",
      own > 0 &&
        plural(own, {
          one: "Die letzten Züge aus # Partie haben den Server nicht erreicht und gehen verloren.",
          other: "Die letzten Züge aus # Partien haben den Server nicht erreicht und gehen verloren.",
        }),
      setAsideLost(setAside),
    ),
    cancel: "Angemeldet bleiben",
    confirm: "Trotzdem abmelden",
  }),
};

export const deviceText: typeof en.deviceText = {
  title: "Deine Geräte",
  name: (browser, system) => `${browser || "Ein Browser"}${system ? ` auf ${system}` : ""}`,
  thisOne: "Dieses Gerät",
  lastSeen: (time) => `Zuletzt aktiv am ${formatDay(time)}`,
  removal: { verb: "Trennen", label: (name) => `${name} trennen` },
};

export const passkeyText: typeof en.passkeyText = {
  title: "Passkeys",
  name: (number) => `Passkey ${number}`,
  added: (time) => `Hinzugefügt am ${formatDay(time)}`,
  removal: { verb: "Entfernen", label: (name) => `${name} entfernen` },
  add: "Passkey hinzufügen",
  needSecurePage: "Für Passkeys muss die Website per HTTPS unter ihrem Namen oder als localhost geöffnet sein.",
};

export const linkText: typeof en.linkText = {
  title: "Auf einem anderen Gerät weiterspielen",
  qrCode: "QR-Code, der den Link öffnet",
  howTo: (host) =>
    `Scanne den QR-Code oder öffne dort <b>${host}/link</b> und gib den Code ein. Er gilt einmal und zehn Minuten lang.`,
  about: "Ein kurzer Code bringt dieselben Partien auf ein anderes Gerät.",
  joined: (device) => `${device} ist verbunden und teilt jetzt deine Partien.`,
  expired: "Dieser Code ist abgelaufen.",
  show: "Code anzeigen",
  another: "Neuen Code erstellen",
  playFirst: "Sobald du hier einen Zug gemacht hast, bringt ein kurzer Code deine Partien auf ein anderes Gerät.",
  haveCode: "Ich habe einen Code",
  code: "Code",
  aboutJoining:
    "Beide Geräte teilen dann alle Partien, auch die, die hier als Gast gespielt wurden. Verwende nur einen Code von einem deiner eigenen Geräte.",
  join: "Verbinden und hier weiterspielen",
};

export const dataText: typeof en.dataText = {
  title: "Deine Daten",
  download: "Alles als JSON herunterladen",
  clearDevice: "Von diesem Gerät entfernen",
  deleteGames: "Meine Partien löschen",
  deleteAccount: "Mein Konto löschen",
  backups: (days) =>
    days === null
      ? "Die Website legt von sich aus keine Sicherungen an. Legt der Betreiber welche an, enthalten sie deine Daten, solange sie aufbewahrt werden."
      : plural(days, {
          one: "Nachdem du deine Daten gelöscht hast, bleibt eine Kopie noch etwa # Tag in den täglichen Sicherungen der Website.",
          other:
            "Nachdem du deine Daten gelöscht hast, bleibt eine Kopie noch etwa # Tage in den täglichen Sicherungen der Website.",
        }),
  nothingHeld: "Auf diesem Gerät ist nichts über dich gespeichert.",
  setAside: (games) =>
    plural(games, {
      one: "Dieses Gerät bewahrt die nicht gesendeten Züge aus # Partie für eine Person auf, die hier angemeldet war, bis sie zurückkommt.",
      other:
        "Dieses Gerät bewahrt die nicht gesendeten Züge aus # Partien für eine Person auf, die hier angemeldet war, bis sie zurückkommt.",
    }),
  deleting: (setAside) => ({
    title: "Endgültig löschen?",
    about: sentences(
      "Alle Partien, Ergebnisse, Serien und Ratings werden gelöscht: vom Server, von diesem Gerät und von deinen anderen, sobald sie sich wieder verbinden.",
      "Du verlässt deine Clubs, und Duelle, die du gesendet hast, werden zurückgezogen.",
      setAsideLost(setAside),
      "Das lässt sich nicht rückgängig machen.",
    ),
    confirm: "Alles löschen",
  }),
  clearing: (owner, setAside) => ({
    title: "Von diesem Gerät entfernen?",
    about: sentences(
      "Alle Partien auf diesem Gerät werden entfernt, ob gesendet oder nicht.",
      owner !== null && "Was gesendet wurde, bleibt auf dem Server.",
      owner?.isGuest === true && "Als Gast erreichst du es nur von einem anderen verbundenen Gerät aus.",
      setAsideLost(setAside),
      "Das lässt sich nicht rückgängig machen.",
    ),
    confirm: "Alles entfernen",
  }),
};
