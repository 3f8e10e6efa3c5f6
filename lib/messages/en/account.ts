// Signing in, devices, and a player's data.
import { formatDay, plural } from "./format";

export const accountText = {
  unreachable: "The site cannot be reached. You can still play at the table.",
  noAccount: "You need no account to play. Here is what one adds.",
  signedOut: "This device has been signed out. Sign in again, and any moves that it has not sent will be saved.",
  guestSignedOut:
    "This device has been signed out, and its games are not being saved. Create an account or sign in, and they come with you. Its daily streak and medals do not, unless you join by a code from a device that is still signed in.",
  signedOutNotice:
    "This device has been signed out. <account>Sign in to keep saving</account>, and to see all your games.",
  admin: "Open the admin’s page",
  newGuest: "Carry on as a new guest",
  aboutNewGuest:
    "No account, and no other device to get a code from? The games on this device can be saved afresh. A daily that was already sent keeps its place on the leaderboard, and comes along as an ordinary game.",
  aboutOtherPerson:
    "Is the account someone else’s? What has been played here since it was signed out becomes yours. Its own games stay with it.",
  badConfirmation: "That confirmation link is wrong or more than an hour old. Sign in to have another sent.",
};

export const benefitText = {
  label: "What an account gives",
  kept: { title: "Keep your record", about: "Games and streaks outlast a cleared browser." },
  anywhere: { title: "Play anywhere", about: "Sign in on any device, and carry on mid-game." },
  named: { title: "Be known", about: "Your name on the leaderboard and on scorecards." },
};

export const fieldText = {
  name: "Name, shown to other players",
  email: "Email",
  newEmail: "New address",
  password: "Password",
  yourPassword: "Your password",
  currentPassword: "Current password",
  firstPassword: (least: number): string => `Password (at least ${least} characters)`,
  newPassword: (least: number): string => `New password (at least ${least} characters)`,
};

export const signInText = {
  label: "Sign in or create an account",
  legend: "Games played here as a guest come with you",
  modes: { up: "I am new", in: "I have an account" },
  taken: "That address already has an account. Sign in to it here.",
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
  about: "This signs every device out and removes every passkey, in case someone else has been in your account.",
  done: "Your password is changed. Every device has been signed out, and every passkey removed. <account>Sign in</account> with the new password.",
};

export const newAddressText = {
  about: "The address that this link was sent to will become the one that you sign in with.",
  submit: "Use this address",
  done: "Your address is now <email></email>. Go to <account>your account</account>.",
};

export const profileText = {
  signedInAs: "Signed in as <name></name>",
  address: (email: string, isConfirmed: boolean): string =>
    `${email} ${isConfirmed ? "(confirmed)" : "(not yet confirmed)"}`,
  confirmAgain: "Send the confirmation again",
  confirmationSent: "The site will mail you a link, and keep trying for an hour.",
  otherAddress: "Use another address",
  changeAddress: "Change address",
  addressChanged: "Address changed. Sign in with the new one from now on.",
  addressAwaited: (email: string): string =>
    `The site will mail a link to ${email}. Your address changes when you use it, within an hour.`,
  rename: "Change name",
  renamed: "Name changed.",
  renamedButHidden: "Name changed. With an @ in it, it will not be shown to other players.",
  changePassword: "Change password",
  passwordChanged: "Password changed. Your other devices have been signed out.",
  passwordChangedNotPasskeys:
    "Password changed. Your other devices have been signed out. Passkeys still sign in: remove any that is not yours.",
};

interface Question {
  title: string;
  about: string;
  confirm: string;
  cancel?: string;
}

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(" ");

const setAsideLost = (games: number): string | false =>
  games > 0 &&
  plural(games, {
    one: "The unsent moves of # game, kept for another player who was signed in here, will be lost.",
    other: "The unsent moves of # games, kept for another player who was signed in here, will be lost.",
  });

export const signOutText = {
  signOut: "Sign out",
  warning: ({ own, setAside }: { own: number; setAside: number }): Question => ({
    title: "Some moves are not saved",
    about: sentences(
      "Signing out clears this device.",
      own > 0 &&
        plural(own, {
          one: "The latest moves of # game have not reached the server, and will be lost.",
          other: "The latest moves of # games have not reached the server, and will be lost.",
        }),
      setAsideLost(setAside),
    ),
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
  about: "A short code puts these same games on another device.",
  joined: (device: string): string => `${device} has joined, and now shares your games.`,
  expired: "That code has expired.",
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
  download: "Download everything as JSON",
  clearDevice: "Clear this device",
  deleteGames: "Delete my games",
  deleteAccount: "Delete my account",
  backups: (days: number | null): string =>
    days === null
      ? "The site makes no backups by itself. Any that its operator makes hold your data for as long as they are kept."
      : plural(days, {
          one: "After you delete your data, the site's daily backups hold a copy for about # day more.",
          other: "After you delete your data, the site's daily backups hold a copy for about # days more.",
        }),
  nothingHeld: "Nothing about you is held on this device.",
  setAside: (games: number): string =>
    plural(games, {
      one: "This device keeps the unsent moves of # game for a player who was signed in here, until they return.",
      other: "This device keeps the unsent moves of # games for a player who was signed in here, until they return.",
    }),
  deleting: (setAside: number): Question => ({
    title: "Delete for good?",
    about: sentences(
      "Every game, result, streak and rating goes: from the server, from this device, and from your others when they next connect.",
      "You leave your clubs, and challenges that you sent are withdrawn.",
      setAsideLost(setAside),
      "This cannot be undone.",
    ),
    confirm: "Delete everything",
  }),
  clearing: (owner: { isGuest: boolean } | null, setAside: number): Question => ({
    title: "Clear this device?",
    about: sentences(
      "Every game on this device goes, sent or not.",
      owner !== null && "What has been sent stays on the server.",
      owner?.isGuest === true && "A guest can reach that only from another linked device.",
      setAsideLost(setAside),
      "This cannot be undone.",
    ),
    confirm: "Clear everything",
  }),
};
