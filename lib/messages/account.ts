// Signing in, devices, and a player's data.
import { formatDay, plural } from "./format";

export const accountText = {
  unreachable: "The site cannot be reached. You can still play at the table.",
  noAccount:
    "You need no account to play. With one, your games follow you to any device and your name shows on the leaderboard.",
  signedOut: "This device has been signed out. Its games are kept here, and will be sent when you sign in again.",
  signedOutNotice:
    "This device has been signed out. <account>Sign in to keep saving</account>, and to see all your games.",
  newGuest: "Carry on as a new guest",
  aboutNewGuest: "No account, and no other device to get a code from? The games on this device can be saved afresh.",
  badConfirmation: "That confirmation link is wrong or more than an hour old. Sign in to have another sent.",
};

export const fieldText = {
  name: "Name, shown to other players",
  email: "Email",
  password: "Password",
  currentPassword: "Current password",
  firstPassword: (least: number): string => `Password (at least ${least} characters)`,
  newPassword: (least: number): string => `New password (at least ${least} characters)`,
};

export const signInText = {
  label: "Sign in or create an account",
  legend: "Your games so far come with you",
  modes: { in: "I have an account", up: "I am new" },
  create: "Create account",
  signIn: "Sign in",
  passkey: "Use a passkey",
  forgotten: "Forgotten your password?",
  address: "Your account’s address",
  sendReset: "Send a reset link",
  resetSent:
    "If that address has an account, the site will mail it a link, and keep trying for an hour. If none comes, ask the site's operator for one.",
  noMail: "This site sends no mail. Ask its operator for a reset link.",
};

export const resetText = {
  submit: "Set password",
  done: "Your password is changed, and every device has been signed out. <account>Sign in</account> with the new one.",
};

export const profileText = {
  signedInAs: "Signed in as <name></name>",
  address: (email: string, isConfirmed: boolean): string =>
    `${email} ${isConfirmed ? "(confirmed)" : "(not yet confirmed)"}`,
  confirmAgain: "Send the confirmation again",
  confirmationSent: "The site will mail you a link, and keep trying for an hour.",
  rename: "Change name",
  renamed: "Name changed.",
  renamedButHidden: "Name changed. With an @ in it, it will not be shown to other players.",
  changePassword: "Change password",
  passwordChanged: "Password changed. Your other devices have been signed out.",
  signOut: "Sign out",
  unsent: (games: number): { title: string; about: string; cancel: string; confirm: string } => ({
    title: "Some moves are not saved",
    about: plural(games, {
      one: "The latest moves of # game have not reached the server. Signing out clears this device, and they will be lost.",
      other:
        "The latest moves of # games have not reached the server. Signing out clears this device, and they will be lost.",
    }),
    cancel: "Stay signed in",
    confirm: "Sign out anyway",
  }),
};

export const deviceText = {
  title: "Your devices",
  name: (browser: string | undefined, system: string | undefined): string =>
    `${browser || "A browser"}${system ? ` on ${system}` : ""}`,
  thisOne: "This device",
  lastSeen: (time: string): string => `Last seen ${formatDay(time)}`,
  removal: { verb: "Revoke", label: (name: string): string => `Revoke ${name}` },
};

export const passkeyText = {
  title: "Passkeys",
  name: (number: number): string => `Passkey ${number}`,
  added: (time: string): string => `Added ${formatDay(time)}`,
  removal: { verb: "Remove", label: (name: string): string => `Remove ${name}` },
  add: "Add a passkey",
  needSecurePage: "Passkeys need the site to be opened over HTTPS by name, or as localhost.",
};

export const linkText = {
  title: "Continue on another device",
  qrCode: "QR code that opens the link",
  howTo: (host: string): string =>
    `Scan this, or open <b>${host}/link</b> there and type the code. It works once, for ten minutes.`,
  show: "Show a code",
  another: "Make another code",
  playFirst: "Once you have made a move here, a short code takes your games to another device.",
  haveCode: "I have a code",
  code: "Code",
  aboutJoining:
    "Both devices will share one set of games, including any played here as a guest. Use only a code from a device of your own.",
  join: "Join and continue here",
};

export const dataText = {
  title: "Your data",
  nothingHeld: "Nothing about you is held, here or on the server.",
  download: "Download everything as JSON",
  clearDevice: "Clear this device",
  deleteGames: "Delete my games",
  deleteAccount: "Delete my account",
  question: "Delete for good?",
  aboutDeleting: "Every game, result and streak goes, from the server and from this device. This cannot be undone.",
  backups: (days: number | null): string =>
    days === null
      ? "The site makes no backups by itself. Any that its operator makes hold your data for as long as they are kept."
      : plural(days, {
          one: "After you delete your data, the site's daily backups hold a copy for about # day more.",
          other: "After you delete your data, the site's daily backups hold a copy for about # days more.",
        }),
  aboutClearing: "Every game on this device goes, sent or not. This cannot be undone.",
  confirm: "Delete everything",
};
