import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { aRank, cardCount, cardName, rankName } from "./cards";
import { plural } from "./format";
import { capital, definite, oneRank, RANK_PLURALS, theCard } from "./grammar";

export const explainReason: typeof en.explainReason = (reason) => {
  switch (reason.code) {
    case "missed-win":
      return "Es gab eine Folge, die alles abgeräumt hätte.";
    case "king-on-waste":
      return `So kam ${theCard(reason.card, "nominative")} auf die Ablage. Auf ihn passt nichts, und eine längere Folge riss ab.`;
    case "other-card": {
      const rank = rankOf(reason.card);
      return `${capital(definite(rank, "nominative"))} andere ${rankName(rank)} (${cardName(reason.card)}) legt ${theCard(reason.uncovers, "accusative")} frei, und damit geht die Folge weiter.`;
    }
    case "longer-run":
      return reason.played === 0
        ? `Hier wurde gezogen, obwohl ${plural(reason.better, { one: "eine Karte", other: "eine Folge von # Karten" })} spielbar war.`
        : `Es gab eine längere Folge: ${cardCount(reason.better)} statt ${reason.played}.`;
    case "stranded":
      return reason.takers === 0
        ? `Das verbrauchte die letzte Karte, auf die ${theCard(reason.card, "nominative")} gepasst hätte.`
        : `So blieben ${reason.left} ${RANK_PLURALS[rankOf(reason.card)]} und nur ${cardCount(reason.takers)}, auf die sie passen.`;
    case "hard-card":
      return `${capital(theCard(reason.card, "nominative"))} passt nur auf ${oneRank(reason.rank, "accusative")}, und hier blieb eine Chance zum Abräumen ungenutzt.`;
    case "kept-link":
      return `Wer früher aufhört, behält ${theCard(reason.card, "accusative")} als Brücke: Sie verbindet eine Karte, die noch im Stapel liegt, mit ${theCard(reason.next, "dative")}.`;
    case "set-up":
      return `Die bessere Folge bereitet das nächste Ziehen vor: ${capital(aRank(reason.rank))} brächte dann ${cardCount(reason.better)} am Stück, so dagegen ${reason.played ? `nur ${reason.played}` : "keine"}.`;
    case "empty-column":
      return `Mit ${theCard(reason.card, "dative")} wurde eine Spalte leer. So stehen nach jedem Ziehen weniger Karten zur Wahl.`;
    case "short-supply":
      return reason.left === 1
        ? `So gab es nur noch ${cardCount(reason.takers)}, auf die ${theCard(reason.card, "nominative")} passt. Die bessere Folge riskiert weniger.`
        : `So gab es für ${reason.left} ${RANK_PLURALS[rankOf(reason.card)]} nur noch ${cardCount(reason.takers)}, auf die sie passen. Die bessere Folge lässt mehr Reserve.`;
    case "tall-column":
      return `Die bessere Folge nimmt ${theCard(reason.card, "accusative")} aus einer der längsten Spalten. Die sind am schwersten rechtzeitig abzuräumen.`;
    case "general":
      return "Die bessere Folge lässt Karten übrig, die besser zum Rest des Stapels passen. An einer einzelnen Karte liegt es nicht.";
  }
};

export const THEME_NAMES: typeof en.THEME_NAMES = {
  "missed-win": "Alles abräumen",
  "king-on-waste": "Vorsicht, König",
  "other-card": "Der richtige Zwilling",
  "longer-run": "Die längere Folge finden",
  stranded: "Nichts stranden lassen",
  "hard-card": "Schwierige Karten abräumen",
  "kept-link": "Brücke behalten",
  "set-up": "Das Ziehen vorbereiten",
  "empty-column": "Spalten offen halten",
  "short-supply": "Reserven behalten",
  "tall-column": "Lange Spalte abbauen",
};
