import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatNumber, formatPercent } from "./format";

export const MEASURE_NAMES: typeof en.MEASURE_NAMES = {
  winnable: "クリア可能",
  firstRouteStock: "最初に見つかった手順での山札の残り",
  bestRouteStock: "最善手順での山札の残り",
  noFirstPlay: "最初の台札に出せるカードがない",
  longestRunWins: "最長連鎖プレイヤーがクリア",
  caddieWins: "キャディがクリア",
};

export const REASONS_TO_DIFFER: typeof en.REASONS_TO_DIFFER = {
  firstRouteStock: "最初に見つかる手順は探索の順序で変わるため、ゲームではなくソルバーの性質を表す値です。",
  noFirstPlay:
    "この割合は厳密にわかっており、当サイトの値と一致します。出典がクリア率の算出に使った数千の配置だけを数えたのなら、差は偶然で説明できます。",
  longestRunWins: "結果は、同じ長さの連鎖からどれを選ぶかで変わります。ここでは、いちばん長い列を優先しています。",
};

export const researchText: typeof en.researchText = {
  title: "ゴルフソリティアはどのくらいクリアできる？",
  description: (deals) =>
    `Golf Solitaireの${formatNumber(deals)}通りの配置を3種類のルールで完全解析し、公表されているクリア率と比べました。`,
  lead: (deals) => `普通にシャッフルした${formatNumber(deals)}通りの配置を、ルールごとに完全解析しました。`,

  whoWins: "プレイヤー別のクリア率",
  aboutPlayers: (caddieDeals) =>
    `完璧なプレイは、山札の順番を知っています。テーブルでアドバイスをするプログラムのキャディは、あなたと同じものだけを見て、最初の${formatNumber(caddieDeals)}通りをプレイしました。最長連鎖プレイヤーは、めくる前に必ずできるだけ多くのカードを取ります。`,
  canBeWon: "がクリア可能",
  players: { winnable: "完璧なプレイ", caddieWins: "キャディ", longestRunWins: "最長連鎖" },

  bestScores: "最善スコアの分布",
  winsInGreen: "0以下はクリアで、緑色で示しています。",
  bestScoresUnder: (rules) => `${RULE_NAMES[rules]}：最善スコア別の配置数`,

  beside: "公表値との比較",
  table: "解析結果と公表値の比較",
  columns: ["ルール", "当サイト", "95%信頼区間", "公表値"],
  interval: (low, high) => `${low}～${high}`,
  about: (share) => `約${formatPercent(share)}`,
  differs: "（相違あり）",
  sources: {
    wikipedia: "英語版Wikipedia「Golf (patience)」",
    solverTest: "あるソリティアサイトのソルバー検証、2026年7月",
    blakeAndGent: "Blake、Gent（solitaire-online.nzでの引用）",
    solitaireOnline: "solitaire-online.nz、2026年9月",
  },
  sample: (deals, source) => (deals ? `標本${formatNumber(deals)}件、${source}` : source),
  whereWeDiffer: "公表値と異なる点",
  difference(measure, gaps) {
    const list = gaps.map(
      ({ rules, ours, theirs }) => `${RULE_NAMES[rules]}ルールでは当サイト${ours}に対し公表値${theirs}`,
    );
    return `<b>${MEASURE_NAMES[measure]}：</b>${list.join("、")}です。${REASONS_TO_DIFFER[measure] ?? ""}`;
  },

  method: "手法と限界",
  aboutDeals: (first, last) =>
    `配置はPySolFCの${first}番から${last}番です。ソルバーは厳密に解くため、未判定の配置はありません。割合にはWilsonの信頼区間を用い、山札の残りはクリア可能な配置の平均に正規近似の信頼区間を付けています。双方の標本誤差と公表値の丸めでは説明できない差がある場合に「相違あり」としています。標本数が不明な公表値は、厳密な値として扱います。`,
  aboutIntervals(exact) {
    const list = exact.map(({ rules, share }) => `${RULE_NAMES[rules]}ルールで${formatPercent(share, 1)}`);
    return `番号つきの配置は2種類の擬似乱数生成器によるものですが、信頼区間では偏りのない標本として扱っています。検算として、最初に出せるカードがない割合は厳密に計算でき、${list.join("、")}です。キャディは上手なプレイヤーの一例であって最善とは限らないため、そのクリア率は山札を見ないプレイで達成できる値の下限です。テーブルで配られる配置はすべてクリア可能なので、実際にはこれらの数値より多くクリアできるはずです。`;
  },
  aboutCommand:
    "このページの当サイトの数値はすべて1つのデータファイルから読み込んでおり、次のコマンドで再生成できます。",
};
