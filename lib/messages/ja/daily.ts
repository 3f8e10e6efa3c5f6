import type * as en from "../en";
import { PAR } from "../../engine/position";
import { RULE_NAMES } from "./cards";
import { formatDate, formatMoment, formatNumber, formatPercent, formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const MEDAL_NAMES: typeof en.MEDAL_NAMES = { bronze: "銅メダル", silver: "銀メダル", gold: "金メダル" };

export const MEDAL_RULES: typeof en.MEDAL_RULES = { bronze: "パー以下", silver: "クリア", gold: "最善スコア" };

const BANDS = {
  gentle: "らくらくの日：数枚先を読めば、たいていクリアできます。",
  friendly: "やさしい日：数枚先を読めば、半分以上はクリアできます。",
  even: "ふつうの日：うまく進めれば、十分に勝算があります。",
  testing: "腕試しの日：クリアには計画が必要です。",
  tough: "手ごわい日：パーなら好スコアです。",
  fierce: "週でいちばんの難関：クリアできれば快挙です。",
};

const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const SQUARES_PER_LINE = 9;
const square = (run: number | null): string =>
  run === null ? "⛳" : run > 4 ? "🟦" : run > 1 ? "🟩" : run > 0 ? "🟨" : "⬜";

export const dailyText: typeof en.dailyText = {
  title: (date) => `${formatDate(date)}のデイリー`,
  band: (band) => BANDS[band],
  aboutRanking:
    "公開ランキングは信頼で成り立っています。スコアはすべて手順を再生して確認しますが、事前にカードを見ていないことまでは証明できません。順位がつくのは各デイリーの最初のゲームだけで、同スコアは同順位です。ゲストにも順位がつき、<account>アカウント</account>があれば名前が載ります。",
  streak: "連続日数",
  bestStreak: "最長記録",
  winStreak: "連続クリア",
  aboutStreak: "クリアできなくても、デイリーを最後まで遊べば連続記録は続きます。",
  nextDaily: "次回まで",
  place: (isTied) => (isTied ? "順位（タイ）" : "順位"),
  firstTryCounts: "記録と共有の対象になるのは、初回の結果です。",
  placeOf: (rank, players) => `${formatNumber(rank)}位/${formatNumber(players)}人`,
  beaten: (share) => `現時点で、ほかの参加者の${formatPercent(Math.floor(share * 100) / 100)}より好成績です。`,
  share: "結果を共有",
  shared({ date, rules, score, medal, how, shape, streak, link }) {
    const result = `${score > 0 ? parPhrase(score, PAR) : "クリア"}${how ? { assisted: "、アシストあり", practice: "、練習" }[how] : ""}`;
    const days = streak > 1 ? plural(streak, { other: " · 🔥 #日連続" }) : "";
    return [
      `Golf Solitaire デイリー ${formatDate(date)}（${RULE_NAMES[rules]}）`,
      `${medal ? MEDAL_EMOJI[medal] : "🏌️"} ${formatScore(score)}（${result}）${days}`,
      shape.slice(0, SQUARES_PER_LINE).map(square).join(""),
      shape.slice(SQUARES_PER_LINE).map(square).join(""),
      link,
    ].join("\n");
  },
};

export const standingText: typeof en.standingText = {
  ranked: (rank, players, score, isTied) =>
    `あなたはスコア${formatScore(score)}で、${formatNumber(players)}人中${formatNumber(rank)}位${isTied ? "タイ" : ""}です。`,
  begunElsewhere: (result) =>
    `このデイリーは先に<first>別のゲームで</first>始めているため、このゲームはランキング対象外です。${result ? `そちらはスコア${formatScore(result.score)}で${formatNumber(result.rank)}位です。` : ""}`,
  unranked: {
    open: "ヒントを使わず、めくったカードも戻さずに終えると、順位がつきます。",
    unknown: "結果は送信済みです。順位は今のところわかりません。",
    assisted: "アシストを使ったため、ランキング対象外です。",
    diverged: "別々の端末で2通りに進めたため、ランキング対象外です。",
    previewed: "同じカードを別のゲームで遊んでいるため、このゲームはランキング対象外です。",
    late: "過去の日付のため、このゲームは練習になります。",
    voided: "あなたの結果は、サイトの運営者によって削除されました。",
  },
  unsent: (deadline) => `結果はまだサイトに届いていません。${formatMoment(deadline)}までに届けば有効です。`,
  streakCounts: "最後まで遊べば、連続記録には数えられます。",
  nobody: (best, caddie) =>
    `まだ誰もランクインしていません。最善スコアは${formatScore(best)}、キャディのスコアは${formatScore(caddie)}です。`,
  chart: (players) => plural(players, { other: "ランクインした#人のスコア（手順を再生して確認済み）" }),
  rank: "順位",
  player: "プレイヤー",
  score: "スコア",
  you: "あなた",
  unnamed: "名前なし",
};

const DAY_RESULTS = {
  gold: "、金メダル",
  silver: "、銀メダル",
  bronze: "、銅メダル",
  won: "、クリア",
  finished: "、終了",
  played: "、プレイ済み",
};

export const calendarText: typeof en.calendarText = {
  label: "過去のデイリー",
  earlier: "前の月",
  later: "次の月",
  month: (date) => formatDate(date, { month: "long", year: "numeric" }),
  weekdays: ["月", "火", "水", "木", "金", "土", "日"],
  day: (date, result) => `${formatDate(date)}${result ? DAY_RESULTS[result] : ""}`,
  about: "過去1年分を練習できます。緑色は、クリアした日か、期限内に最後まで遊んだ日です。",
};
