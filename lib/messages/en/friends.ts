// What clubs, challenges and matches have in common: nicknames and invitations.

export const friendsText = {
  title: "Play with friends",
  waysLabel: "Ways to play with friends",
  ways: { "/clubs": "Clubs", "/challenges": "Challenges", "/match": "Live match" },
};

export const nicknameText = {
  label: "Your nickname (optional)",
  about:
    "People you play with see it, as does anyone who plays the same round. The public leaderboard does not show it.",
  save: "Save nickname",
  saved: "Saved.",
  removed: "You have no nickname now.",
  hidden: "The site’s admin has hidden your name, so others do not see it.",
};

export const inviteText = {
  share: "Share the link",
  link: "Invitation link",
  qrCode: "QR code of the invitation link",
};
