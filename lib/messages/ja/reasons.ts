import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { cardCount, cardName, rankName } from "./cards";

export const explainReason: typeof en.explainReason = (reason) => {
  switch (reason.code) {
    case "missed-win":
      return "場札をすべて取りきれる連鎖がありました。";
    case "king-on-waste":
      return `上に何も出せない${cardName(reason.card)}を台札に出したため、もっと続くはずの連鎖が止まりました。`;
    case "other-card":
      return `もう一方の${rankName(rankOf(reason.card))}（${cardName(reason.card)}）なら、下から${cardName(reason.uncovers)}が出て連鎖が続きます。`;
    case "longer-run":
      return reason.played === 0
        ? `${reason.better === 1 ? "1枚出せる" : `${reason.better}連鎖できる`}場面で、山札をめくりました。`
        : `もっと長い連鎖がありました。${cardCount(reason.better)}取れるところ、この手は${cardCount(reason.played)}でした。`;
    case "stranded":
      return reason.takers === 0
        ? `${cardName(reason.card)}の出し先になる最後のカードを使ってしまいました。`
        : `${rankName(rankOf(reason.card))}が${cardCount(reason.left)}残るのに、出し先は${cardCount(reason.takers)}だけになりました。`;
    case "hard-card":
      return `${cardName(reason.card)}は${rankName(reason.rank)}の上にしか出せないのに、取るチャンスを見送りました。`;
    case "kept-link":
      return `早めに止めれば、${cardName(reason.card)}をつなぎに残せます。山札に残るカードの上に出せて、${cardName(reason.next)}へ続きます。`;
    case "set-up":
      return `より良い連鎖は、次にめくるカードへの布石になります。${rankName(reason.rank)}が出れば${cardCount(reason.better)}取れますが、この手の後では${reason.played ? `${cardCount(reason.played)}です` : "1枚も取れません"}。`;
    case "empty-column":
      return `${cardName(reason.card)}を取って列が空いたため、めくった後に選べるカードが減りました。`;
    case "short-supply":
      return reason.left === 1
        ? `${cardName(reason.card)}の出し先が${cardCount(reason.takers)}だけになりました。より良い連鎖なら、リスクを抑えられます。`
        : `${rankName(rankOf(reason.card))}が${cardCount(reason.left)}残り、出し先は${cardCount(reason.takers)}だけになりました。より良い連鎖なら、もっと余裕があります。`;
    case "tall-column":
      return `より良い連鎖は、いちばん長い列から${cardName(reason.card)}を取ります。長い列ほど、取りきるのが難しくなります。`;
    case "general":
      return "より良い連鎖のほうが、残りの山札と相性の良いカードが残ります。特定の1枚が理由ではありません。";
  }
};

export const THEME_NAMES: typeof en.THEME_NAMES = {
  "missed-win": "場札を取りきる",
  "king-on-waste": "キングに注意",
  "other-card": "同じ数字を選び分ける",
  "longer-run": "長い連鎖を見つける",
  stranded: "カードを孤立させない",
  "hard-card": "取りにくいカードを取る",
  "kept-link": "つなぎを残す",
  "set-up": "次の1枚に備える",
  "empty-column": "列を残しておく",
  "short-supply": "出し先に余裕を持つ",
  "tall-column": "長い列を崩す",
};
