import type * as en from "../en";

export const friendsText: typeof en.friendsText = {
  title: "Mit Freunden spielen",
  waysLabel: "Möglichkeiten, mit Freunden zu spielen",
  ways: { "/clubs": "Clubs", "/challenges": "Duelle", "/match": "Live-Match" },
};

export const nicknameText: typeof en.nicknameText = {
  label: "Dein Spitzname (optional)",
  about:
    "Ihn sehen alle, mit denen du spielst, und alle, die dieselbe Runde spielen. In der öffentlichen Rangliste steht er nicht.",
  save: "Spitznamen speichern",
  saved: "Gespeichert.",
  removed: "Du hast jetzt keinen Spitznamen mehr.",
  hidden: "Der Admin der Website hat deinen Namen ausgeblendet, daher sehen andere ihn nicht.",
};

export const inviteText: typeof en.inviteText = {
  share: "Link teilen",
  link: "Einladungslink",
  qrCode: "QR-Code des Einladungslinks",
};
