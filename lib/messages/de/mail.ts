import type * as en from "../en";

const IGNORE = "Wenn du das nicht angefordert hast, ignoriere diese E-Mail. Dann ändert sich nichts.";

export const resetMail: typeof en.resetMail = {
  subject: "Setze dein Passwort für Golf Solitaire zurück",
  body: (link) =>
    `Um ein neues Passwort zu wählen, öffne diesen Link innerhalb einer Stunde nach deiner Anfrage:\n\n${link}\n\n${IGNORE}\n`,
};

export const confirmationMail: typeof en.confirmationMail = {
  subject: "Bestätige deine Adresse für Golf Solitaire",
  body: (link) =>
    `Um deine Adresse zu bestätigen, öffne diesen Link innerhalb einer Stunde nach deiner Anfrage:\n\n${link}\n\n${IGNORE}\n`,
};

export const newAddressMail: typeof en.newAddressMail = {
  subject: "Stelle dein Konto bei Golf Solitaire auf diese Adresse um",
  body: (link) =>
    `Um dich künftig mit dieser Adresse anzumelden, öffne diesen Link innerhalb einer Stunde nach deiner Anfrage:\n\n${link}\n\n${IGNORE}\n`,
};
