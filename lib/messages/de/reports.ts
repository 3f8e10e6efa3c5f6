import type * as en from "../en";

export const reportText: typeof en.reportText = {
  open: "Namen melden",
  about:
    "Ist ein Name obszön oder beleidigend, oder verrät er private Daten? Der Admin der Website bekommt ihn zu sehen und kann ihn ausblenden. Die Person erfährt nicht, wer ihn gemeldet hat.",
  which: "Zu meldender Name",
  choose: "Namen wählen",
  send: "Meldung senden",
  sent: "Danke. Der Name liegt jetzt dem Admin vor und bleibt hier sichtbar, sofern er nicht ausgeblendet wird.",
};
