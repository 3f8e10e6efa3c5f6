import { HOLES } from "../../engine/round";
import type * as en from "../en";
import { formatDate, formatScore } from "./format";

export const formatToPar: typeof en.formatToPar = (strokes) =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? "Par" : formatScore(strokes);

export const gameTitle: typeof en.gameTitle = (kind, number) => {
  switch (kind.kind) {
    case "free":
      return number ? `Mão ${number}` : "Jogo livre";
    case "daily":
      return `Mão do dia ${formatDate(kind.date, { day: "2-digit", month: "2-digit" })}`;
    case "hole":
      return `Buraco ${kind.round.hole} de ${HOLES}`;
    case "match":
      return `Partida, buraco ${kind.match.hole}`;
  }
};

export const RESULT_LINKS: typeof en.RESULT_LINKS = {
  free: null,
  daily: { playing: "Ranking", ended: "Ranking" },
  hole: { playing: "Cartão", ended: "Cartão final" },
  match: null,
};

export const parPhrase: typeof en.parPhrase = (score, par) =>
  score === par ? "no par" : `${Math.abs(score - par)} ${score < par ? "abaixo" : "acima"} do par`;
