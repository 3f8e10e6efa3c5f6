import type * as en from "../en";
import { HOLES } from "../../engine/round";
import { formatDate, formatScore } from "./format";

// Japanese scoreboards write E for even par.
export const formatToPar: typeof en.formatToPar = (strokes) =>
  strokes > 0 ? `+${strokes}` : strokes === 0 ? "E" : formatScore(strokes);

export const gameTitle: typeof en.gameTitle = (kind, number) => {
  switch (kind.kind) {
    case "free":
      return number ? `配置${number}` : "フリープレイ";
    case "daily":
      return `デイリー ${formatDate(kind.date, { day: "numeric", month: "short" })}`;
    case "hole":
      return `ホール${kind.round.hole}/${HOLES}`;
    case "match":
      return `対戦 ${kind.match.hole}番ホール`;
  }
};

export const RESULT_LINKS: typeof en.RESULT_LINKS = {
  free: null,
  daily: { playing: "ランキング", ended: "ランキング" },
  hole: { playing: "スコアカード", ended: "最終結果" },
  match: null,
};

export const parPhrase: typeof en.parPhrase = (score, par) =>
  score === par ? "イーブンパー" : `${Math.abs(score - par)}${score < par ? "アンダー" : "オーバー"}`;
