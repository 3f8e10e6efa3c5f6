import type * as en from "../en";
import { rankOf } from "../../engine/card";
import { cardName, movePhrase, rankName, RULE_NAMES } from "./cards";
import { formatDecimal, formatNumber, formatScore, plural } from "./format";

const strokes = ({ lost, exact }: { lost: number; exact: boolean }): string =>
  `${exact ? "" : "約"}${formatDecimal(lost, 1)}打`;

export const reviewText: typeof en.reviewText = {
  fetching: "ゲームを取得しています…",
  unreachable: "このゲームはこの端末になく、サイトにも接続できません。",
  notFound: "このアドレスにあなたのゲームはありません。ログインして遊んだゲームなら、ここでもログインしてください。",
  myGames: "マイゲーム",
  attemptOpen: "このデイリーのランキング対象のゲームが終わるまで、振り返りは使えません。",
  finishDaily: "デイリーを最後まで遊ぶ",
  notEnded: "振り返りは、ゲームが終わると使えます。",
  resume: "このゲームを再開",
  lead: (title, rules) => `${title}、${RULE_NAMES[rules]}ルール。ここで何を試しても、結果は変わりません。`,
  onBoard: "盤面の表示",
  views: { game: "実際の手順", best: "最善手順" },
  openAtTable: "テーブルで開く",
  backToMatch: "対戦に戻る",
  backToRound: "ラウンドに戻る",
};

export const findingText: typeof en.findingText = {
  label: "分析結果",
  looking: "ゲームを分析しています…",
  split(review, player) {
    const [expected, lost] = [Math.round(review.expected), Math.round(review.lost)];
    const luck = review.score - expected - lost;
    const choices = review.givenUp > 0 ? "ギブアップを含む選択" : "選択";
    const cost = lost > 0 ? `${formatNumber(lost)}打で` : review.lost > 0 ? "ほとんどなく" : "なく";
    const cards =
      luck === 0 ? "は五分でした" : `で${formatNumber(Math.abs(luck))}打${luck > 0 ? "損" : "得"}をしました`;
    return `${player ?? "あなた"}のスコアは${formatScore(review.score)}でした。上手なプレイでの見込みは${formatScore(expected)}です。${choices}による損は${cost}、カード運${cards}。`;
  },
  chart: "ゲームの進行とともに増えた打数",
  choices: "選択",
  luck: "カード運",
  chartFact: (index, lost, luck) => `${index}手目の後：選択${formatDecimal(lost, 1)}、運${formatDecimal(luck, 1)}`,
  mistakes: "損が大きかった選択",
  puzzles: "損が大きかったテーマのパズル",
  noMistakes: "0.5打以上損をした選択はありません。",
  mistake: (decision) => `${decision.index + 1}手目：${strokes(decision)}`,
  givenUp: (lost) => `ギブアップで${strokes({ lost, exact: false })}損をしました。`,
  hindsight(score, best, fatal) {
    if (score <= best && score <= 0) return "クリアです。これより低いスコアになる手順はありません。";
    if (score <= 0) return `クリアです。山札を知っていれば、最善手順でスコア${formatScore(best)}になります。`;
    if (!fatal && best > 0) return `もともとクリアできない配置でした。山札を知っている場合の最善スコアは${best}です。`;
    if (!fatal) return "やめた時点では、まだクリアできました。";
    const blame = fatal.wasUnlucky
      ? "これは不運でした。クリアを狙う妥当な手でしたが、山札の並びに恵まれませんでした。"
      : "見えていたカードから判断すると、もっと勝算の高い手がありました。";
    return `${fatal.index + 1}手目の「${movePhrase(fatal.position, fatal.move)}」で、クリアできなくなりました。${blame}`;
  },
  seeMove: (index) => `${index + 1}手目を見る`,
  method: (firstExact) =>
    `1打はスコアの1点で、低いほど好成績です。上手なプレイはプレイヤーに見えるものだけで判断するため、山札のあらゆる並びを考慮して評価します。そのスコアと、${firstExact === undefined ? "損の打数はすべて" : `${firstExact + 1}手目より前の損の打数は`}推定値です。`,
};

export const momentText: typeof en.momentText = {
  move: (index) => `${index + 1}手目`,
  costliest: (index) => `最大の損：${index + 1}手目`,
  end: "終了",
  ended: "ゲームはここで終わりました。",
  next: (position, move) => `選んだ手は「${movePhrase(position, move)}」です。`,
  slip: (cost) => `別の連鎖のほうが${strokes(cost)}得でした。`,
  challenge: (cost, played) =>
    `${played === 0 ? "ここでめくって" : "赤い印の連鎖で"}${strokes(cost)}損をしました。もっと良い手は？盤面でカードを出し、止めるときは山札をタップしてください。`,
  trying: (length) => plural(length, { other: "ここまで#枚です。続けるか、山札をタップして止めてください。" }),
  same: "まだです。実際のゲームと同じカードを取っています。",
  closer: (cost) => `近づきましたが、まだ${strokes(cost)}の損です。`,
  notBetter: (cost) => `まだです。それは${strokes(cost)}の損です。`,
  found: "正解です。それが最善の連鎖です。",
  nearlyBest: "正解です。金色の印で示した最善の連鎖と、ほぼ互角です。",
  cost: (cost) => `実際の選択は${strokes(cost)}の損でした。`,
  showAnswer: "答えを見る",
  tryAgain: "もう一度",
  played: "実際の手",
  better: "より良い手",
  run: (cards) => cards.map((card) => rankName(rankOf(card))).join("、") || "すぐにめくる",
  spokenRun: (cards, moves) =>
    cards.map((card, index) => `${moves[index]}列目の${cardName(card)}`).join("、") || "すぐにめくる",
  practise: (theme) => `練習：${theme}`,
};
