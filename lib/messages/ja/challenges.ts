import type * as en from "../en";
import { RULE_NAMES } from "./cards";
import { formatDate, formatDecimal, formatScore, plural } from "./format";

// A challenge is 挑戦状, which is sent and taken. Names take no さん, as in matches.
const orFriend = (name: string | null): string => name ?? "友だち";
const strokes = (count: number): string => plural(count, { other: "#打" });

const cardsName: typeof en.challengeText.cards = ({ rules, course, daily }) =>
  `${course ? "9ホール" : daily ? `${formatDate(daily, { dateStyle: "medium" })}のデイリー` : "1ゲーム"}、${RULE_NAMES[rules]}ルール`;

const scorePhrase = ({ total, assisted, previewed }: Parameters<typeof en.challengeText.help>[0]): string =>
  formatScore(total) + (assisted ? "（アシストあり）" : previewed ? "（見たことのある配置）" : "");

export const sendText: typeof en.sendText = {
  challenge: "挑戦状を送る",
  compare: (name) => (name === null ? "勝敗を見る" : `${name}と比べる`),
  club: "参加中のクラブ",
  making: "リンクを作成中…",
  about: ({ unbeatable }, result) =>
    `友だちが同じカードで、あなたのスコア${scorePhrase(result)}に${unbeatable ? "追いつけるか挑戦します" : "挑みます"}。`,
  message: ({ unbeatable }, result) =>
    `Golf Solitaireでスコア${scorePhrase(result)}を出しました。同じカードで、${unbeatable ? "このスコアに追いつけますか" : "もっと低いスコアを出せますか"}？`,
  whoFrom: "差出人の名前を入れる",
  follow: "遊んだ人を見る",
  unsent: "このゲームはまだサイトに届いていません。接続を確認して、もう一度お試しください。",
};

export const challengeText: typeof en.challengeText = {
  title: "挑戦状",
  from: (name, isYou) => (isYou ? "あなたの挑戦状" : `${orFriend(name)}からの挑戦状`),
  cards: cardsName,
  unfurl: (name, cards, result) => ({
    title: `${orFriend(name)}のスコアは${scorePhrase(result)}です。あなたは${cards.unbeatable ? "追いつけますか" : "勝てますか"}？`,
    description: `${cardsName(cards)}。同じカードで遊んで、1手ずつ比べましょう。スコアが低いほうの勝ちで、登録は不要です。`,
  }),
  missing: "この挑戦状は取り下げられたか、リンクが途中で切れています。",
  playAnother: "別の配置で遊ぶ",
  toBeat: (unbeatable) => (unbeatable ? "追いつきたいスコア" : "超えたいスコア"),
  lowerWins: (unbeatable) => (unbeatable ? "低いほど好成績で、このカードではこれが最少です。" : "低いほど好成績です。"),
  help({ assisted, previewed }) {
    if (previewed) return assisted ? "アシストあり、見たことのある配置" : "見たことのある配置";
    return assisted ? "アシストあり" : null;
  },
  sameCards: "同じカードで遊ぶ",
  howTo:
    "はじめての方へ：直前のカードより数字が1つ上か下のカードを出し、出せないときは山札をめくります。最後に残った場札1枚につき1打です。<guide>遊び方</guide>",
  terms: (isRound) =>
    `すでに遊んだことがある場合も、このカードで最初に${isRound ? "全ホールを" : "ゲームを"}終えたときの結果が記録されます。その後、差出人とあなたは、お互いの名前、スコア、手順を見られます。`,
  accept: "挑戦を受ける",
  accepted: (isRound) =>
    `この挑戦を受けました。${isRound ? "9ホール分のスコア" : "終了したゲーム"}がサイトに届くと、ここに結果が表示されます。`,
  play: "テーブルへ",
  playAnyway: "比べずにこのカードで遊ぶ",
  playedBefore: "挑戦を受ける前にこのカードを最後まで遊んでいたため、その結果が記録されます。",
  sendBack: "遊んで挑戦状を送り返す",
  send: "送る",
  nobody: "まだ誰も受けていません。誰かが終えると、次にサイトを開いたときにお知らせします。",
  takers: "挑戦を受けた人",
  taker: (name, place) => name ?? `友だち${place}`,
  sender: (name) => orFriend(name),
  unfinished: "未終了",
  show: "比べる",
  withdraw: {
    title: "この挑戦状を取り下げますか？",
    about: "リンクは使えなくなり、この挑戦状の結果は全員分が削除されます。誰のゲームも消えません。",
    confirm: "挑戦状を取り下げる",
  },
};

export const comparisonText: typeof en.comparisonText = {
  verdict(yours, theirs, name) {
    if (yours === theirs) return `${name}と引き分け`;
    return yours < theirs
      ? `${strokes(theirs - yours)}差であなたの勝ち`
      : `${strokes(yours - theirs)}差で${name}の勝ち`;
  },
  label: "2人の結果",
  measure: "結果",
  you: "あなた",
  score: "スコア",
  help: "アシスト",
  noHelp: "なし",
  lost: "損した打数",
  strokes: (lost) => formatDecimal(lost, 1),
  working: "…",
  unknown: "–",
  aboutLost: "損した打数は、各プレイヤーが選択によって失った打数です。本人に見えていたカードだけで判断します。",
  hole: (hole) => `${hole}番ホール`,
  holeScore: (score, assisted) => formatScore(score) + (assisted ? "（アシストあり）" : ""),
  replays: "リプレイ",
  whose: "プレイヤー",
  whichHole: "ホール",
  closed: "リプレイは、このデイリーであなたのランキング対象のゲームが終わると見られます。",
};

export const listText: typeof en.listText = {
  none: "ゲームやラウンドを終えて「挑戦状を送る」を選びましょう。友だちは短いリンクから、同じカードで遊べます。",
  play: "ゲームを始める",
  sent: (finished) => (finished === 0 ? "送信済み：結果待ち" : plural(finished, { other: "送信済み：結果#件" })),
  received: (name, total) => `${orFriend(name)}のスコアは${formatScore(total)}`,
  fresh: (count) => plural(count, { other: "新着#件" }),
  open: "開く",
  toPlay: "遊ぶ",
};

export const newsText: typeof en.newsText = {
  label: "お知らせ",
  played: (name, count) =>
    count > 1 ? plural(count, { other: "挑戦状に新しい結果が#件あります" }) : `${orFriend(name)}が挑戦に応えました`,
  see: "見る",
  dismiss: "閉じる",
};
