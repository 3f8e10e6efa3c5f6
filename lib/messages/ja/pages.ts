import type * as en from "../en";
import { RULE_SETS } from "../../engine/rules";
import { DEAL_NUMBER_RANGE, RULE_NAMES } from "./cards";
import { formatDate } from "./format";
import { SITE_NAME } from "./site";

export const pageText: typeof en.pageText = {
  home: {
    title: `${SITE_NAME}：クリアできる配置で遊べる無料のゴルフソリティア`,
    description:
      "広告なし、登録なしで、Golf Solitaireをすぐに遊べます。どの配置もクリアできると証明済みで、ヒントは常に正確です。",
  },
  previewPicture: "Golf Solitaireのゲーム画面",
  installed: { short_name: "Golf", description: "クリアできると証明済みの配置で遊ぶGolf Solitaire。" },
  account: { title: "アカウント", description: "ログイン、別の端末との連携、データのダウンロードや削除ができます。" },
  clubs: {
    title: "クラブ",
    description:
      "家族や職場、クラスで、Golf Solitaireの非公開クラブを作りましょう。1日1つの配置で、週間順位を競います。",
  },
  joinClub: {
    title: "クラブに参加",
    description: "Golf Solitaireの非公開クラブに招待されました。1日1つの配置で、週間順位を競います。登録は不要です。",
  },
  challenges: { title: "挑戦状" },
  newAddress: { title: "新しいアドレスの確認" },
  reset: { title: "新しいパスワードの設定" },
  daily: {
    title: "デイリー",
    description:
      "1日1回、全員が同じ配置で遊ぶGolf Solitaire。アシストなしでも無理なく挑めます。連続記録を伸ばして、順位を確かめましょう。",
  },
  datedDaily(date, rules) {
    const day = formatDate(date, { dateStyle: "full" });
    return {
      title: rules ? `${day}のデイリー（${RULE_NAMES[rules]}ルール）` : `${day}のデイリー`,
      description: "全員が同じ、クリアできる配置で遊ぶGolf Solitaire。挑戦してスコアを比べましょう。",
    };
  },
  deal(number, rules) {
    const title = `配置${number}（${RULE_NAMES[rules]}ルール）`;
    return { title, description: `${title}：Golf Solitaireのこの配置で、最善スコアにどこまで迫れるか試しましょう。` };
  },
  noSuchDeal: {
    title: "この配置はありません",
    lead: `配置番号は${DEAL_NUMBER_RANGE}、ルールは${RULE_SETS.join("、")}のいずれかです。`,
  },
  games: { title: "マイゲーム", description: "途中のゲームを再開したり、終わったゲームを振り返ったりできます。" },
  review: { title: "ゲームの振り返り" },
  guide: {
    title: "遊び方",
    description:
      "Golf Solitaireのルール、スコアの数え方、攻略のコツを、実際に遊べる例題と1ゲームの短いお手本で紹介します。",
  },
  link: { title: "この端末で続ける", lead: "もう一方の端末で「アカウント」を開き、「コードを表示」を選んでください。" },
  match: { title: "ライブ対戦", description: "友だちやボットと、同じ配置で同時に対戦できます。アカウントは不要です。" },
  joinMatch: {
    title: "対戦に招待されました",
    description: "友だちと同じカードで同時に遊べます。アカウントは不要です。",
  },
  notFound: {
    title: "ページが見つかりません",
    heading: "OBです",
    lead: "このアドレスのページはありません。ゲームはそのまま残っています。",
  },
  play: { title: "この配置で遊ぶ" },
  puzzles: {
    title: "パズル",
    description:
      "Golf Solitaireの終盤の局面で、最善の連鎖を見つけましょう。どの問題もソルバーで証明済みで、実力に合わせて出題されます。",
  },
  round: {
    title: "9ホールのラウンド",
    description:
      "Golf Solitaireの9つの配置を1枚のスコアカードで回り、パー45に挑みます。同じ9ホールを友だちに送って、スコアを比べましょう。",
  },
  stats: {
    title: "成績",
    description: "ハンディキャップ、クリア数、連続記録、スコアを、ルールと難易度ごとに確認できます。",
  },
};
