// Reporting another player's name.

export const reportText = {
  open: "Report a name",
  about:
    "Is a name obscene, abusive or someone’s private details? The site’s admin will be shown it, and can hide it. The player is not told who reported it.",
  which: "Name to report",
  choose: "Choose a name",
  send: "Send the report",
  sent: "Thank you. The name is now in the admin’s queue, and stays here unless they hide it.",
};
