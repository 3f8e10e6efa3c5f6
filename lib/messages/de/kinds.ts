import type * as en from "../en";
import { HOLES } from "../../engine/round";
import { formatDate, formatScore } from "./format";

export const formatToPar: typeof en.formatToPar = (strokes) =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? "±0" : formatScore(strokes);

export const gameTitle: typeof en.gameTitle = (kind, number) => {
  switch (kind.kind) {
    case "free":
      return number ? `Spiel ${number}` : "Freies Spiel";
    case "daily":
      return `Tagesspiel, ${formatDate(kind.date, { day: "numeric", month: "short" })}`;
    case "hole":
      return `Loch ${kind.round.hole} von ${HOLES}`;
    case "match":
      return `Match, Loch ${kind.match.hole}`;
  }
};

export const RESULT_LINKS: typeof en.RESULT_LINKS = {
  free: null,
  daily: { playing: "Rangliste", ended: "Rangliste" },
  hole: { playing: "Scorekarte", ended: "Endstand" },
  match: null,
};

export const parPhrase: typeof en.parPhrase = (score, par) =>
  score === par ? "genau Par" : `${Math.abs(score - par)} ${score < par ? "unter" : "über"} Par`;
