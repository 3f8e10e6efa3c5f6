import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { formatDate, formatScore } from "./format";

export const formatToPar: typeof en.formatToPar = (strokes) =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? "Par" : formatScore(strokes);

export const gameTitle: typeof en.gameTitle = (kind, number) => {
  switch (kind.kind) {
    case "free":
      return number ? `Mano ${number}` : "Juego libre";
    case "daily":
      return `Mano del ${formatDate(kind.date, { day: "numeric", month: "short" })}`;
    case "hole":
      return `Hoyo ${kind.round.hole} de ${HOLES}`;
    case "match":
      return `Duelo, hoyo ${kind.match.hole}`;
  }
};

export const RESULT_LINKS: typeof en.RESULT_LINKS = {
  free: null,
  daily: { playing: "Clasificación", ended: "Clasificación" },
  hole: { playing: "Tarjeta", ended: "Tarjeta final" },
  match: null,
};

export const parPhrase: typeof en.parPhrase = (score, par) =>
  score === par ? "al par" : `${Math.abs(score - par)} ${score < par ? "bajo" : "sobre"} par`;
