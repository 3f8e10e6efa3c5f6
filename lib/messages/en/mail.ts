// The mail that the site sends.

export interface MailText {
  subject: string;
  body(link: string): string;
}

export const resetMail: MailText = {
  subject: "Reset your Golf Solitaire password",
  body: (link) =>
    `To choose a new password, open this link within an hour of asking for it:\n\n${link}\n\nIf you did not ask for this, ignore it and nothing will change.\n`,
};

export const confirmationMail: MailText = {
  subject: "Confirm your address for Golf Solitaire",
  body: (link) =>
    `To confirm your address, open this link within an hour of asking for it:\n\n${link}\n\nIf you did not ask for this, ignore it and nothing will change.\n`,
};

export const newAddressMail: MailText = {
  subject: "Move your Golf Solitaire account to this address",
  body: (link) =>
    `To sign in with this address from now on, open this link within an hour of asking for it:\n\n${link}\n\nIf you did not ask for this, ignore it and nothing will change.\n`,
};
