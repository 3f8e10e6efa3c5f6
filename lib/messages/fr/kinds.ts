import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { formatDate, formatScore } from "./format";

export const formatToPar: typeof en.formatToPar = (strokes) =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? "Par" : formatScore(strokes);

export const gameTitle: typeof en.gameTitle = (kind, number) => {
  switch (kind.kind) {
    case "free":
      return number ? `Donne ${number}` : "Partie libre";
    case "daily":
      return `Donne du ${formatDate(kind.date, { day: "numeric", month: "short" })}`;
    case "hole":
      return `Trou ${kind.round.hole} sur ${HOLES}`;
    case "match":
      return `Match, trou ${kind.match.hole}`;
  }
};

export const RESULT_LINKS: typeof en.RESULT_LINKS = {
  free: null,
  daily: { playing: "Classement", ended: "Classement" },
  hole: { playing: "Scores", ended: "Carte finale" },
  match: null,
};

export const parPhrase: typeof en.parPhrase = (score, par) =>
  score === par ? "dans le par" : `${Math.abs(score - par)} ${score < par ? "sous le" : "au-dessus du"} par`;
