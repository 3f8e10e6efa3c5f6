import { rankOf } from "../../engine/card";
import type * as en from "../en";
import { aRank, cardCount, rankName } from "./cards";
import { plural } from "./format";
import { capital, isFeminine, pluralRank, theCard } from "./grammar";

export const explainReason: typeof en.explainReason = (reason) => {
  switch (reason.code) {
    case "missed-win":
      return "Havia uma sequência que esvaziava todas as colunas.";
    case "king-on-waste":
      return `Isso pôs ${theCard(reason.card)} no descarte, onde nada encaixa nele, e cortou uma sequência maior.`;
    case "other-card": {
      const rank = rankOf(reason.card);
      return `${isFeminine(rank) ? "A outra" : "O outro"} ${rankName(rank)}, ${theCard(reason.card)}, libera ${theCard(reason.uncovers)}, que continua a sequência.`;
    }
    case "longer-run":
      return reason.played === 0
        ? `Houve uma compra quando dava para jogar ${plural(reason.better, { one: "uma carta", other: "uma sequência de # cartas" })}.`
        : `Havia uma sequência maior: ${cardCount(reason.better)}, e esta tirou ${reason.played}.`;
    case "stranded":
      return reason.takers === 0
        ? `Isso gastou a última carta que aceitaria ${theCard(reason.card)}.`
        : `Isso deixou ${reason.left} ${pluralRank(rankOf(reason.card))} com só ${cardCount(reason.takers)} onde encaixar.`;
    case "hard-card":
      return `${capital(theCard(reason.card))} só encaixa em ${aRank(reason.rank)}, e aqui se perdeu uma chance de tirar essa carta.`;
    case "kept-link":
      return `Parar antes guarda ${theCard(reason.card)} como ponte: essa carta encaixa em outra que ainda está no monte e leva até ${theCard(reason.next)}.`;
    case "set-up":
      return `A melhor sequência prepara a próxima compra: ${aRank(reason.rank)} abriria então uma sequência de ${reason.better}, contra ${reason.played || "nenhuma"} depois desta.`;
    case "empty-column":
      return `Tirar ${theCard(reason.card)} esvaziou a coluna, o que deixa menos cartas para jogar após cada compra.`;
    case "short-supply":
      return reason.left === 1
        ? `Isso deixou ${theCard(reason.card)} com só ${cardCount(reason.takers)} onde encaixar, e a melhor sequência arrisca menos.`
        : `Isso deixou ${reason.left} ${pluralRank(rankOf(reason.card))} com só ${cardCount(reason.takers)} onde encaixar, e a melhor sequência deixa mais folga.`;
    case "tall-column":
      return `A melhor sequência tira ${theCard(reason.card)} de uma das colunas mais altas, as mais difíceis de esvaziar a tempo.`;
    case "general":
      return "A melhor sequência deixa cartas que combinam mais com o resto do monte. Nenhuma carta explica isso sozinha.";
  }
};

export const THEME_NAMES: typeof en.THEME_NAMES = {
  "missed-win": "Esvazie as colunas",
  "king-on-waste": "Cuidado com o Rei",
  "other-card": "Escolha a gêmea certa",
  "longer-run": "Ache a sequência maior",
  stranded: "Não deixe carta encalhada",
  "hard-card": "Tire as cartas difíceis",
  "kept-link": "Guarde uma ponte",
  "set-up": "Prepare a próxima compra",
  "empty-column": "Não esgote as colunas",
  "short-supply": "Tenha cartas de sobra",
  "tall-column": "Baixe a coluna alta",
};
