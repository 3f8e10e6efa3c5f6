import type * as en from "../en";
import { IDLE_LIMIT_MS, MAX_SEATS } from "../../engine/match";
import { cardCount, RULE_NAMES } from "./cards";
import { formatList, formatScore, plural } from "./format";

export const BOT_NAMES: typeof en.BOT_NAMES = {
  careless: "うっかりボット",
  casual: "気楽なボット",
  "longest-run": "連鎖ボット",
  caddie: "キャディ",
};

// Names take no さん, since they may be bots'.
const set = (name: string): string => `\u2068${name}\u2069`;
const MOST_NAMED = 3;
const listOf = (names: string[]): string =>
  names.length > MOST_NAMED ? plural(names.length, { other: "#人" }) : formatList(names.map(set));
const holeCount = (holes: number): string => plural(holes, { other: "#ホール" });
const IDLE_LIMIT = plural(IDLE_LIMIT_MS / 60_000, { other: "#分" });

export const matchText: typeof en.matchText = {
  title: "ライブ対戦",
  you: "あなた",
  unnamed: (place) => `プレイヤー${place}`,
  namesake: (name, count) => `${name}（${count}）`,
  format: (holes, rules) => `${holeCount(holes)}、${RULE_NAMES[rules]}ルール`,
  howItWorks: "対戦の進め方",
  points: [
    "全員が同じ配置を同時に遊びます。台札より数字が1つ上か下のカードを出して場札を減らし、出せないときは山札をめくります。",
    "残った場札の枚数がスコアで、すべてなくすと残った山札の枚数がマイナスになります。合計が最も低い人の勝ちで、速さは関係ありません。",
    "ヒントはありません。出した場札は戻せますが、めくったカードは戻せません。山札は、ボットも含めて誰にも見えません。",
    `1手も進めずに${IDLE_LIMIT}たつと、そのホールはギブアップとなり、残った場札の枚数がスコアになります。`,
  ],
  guide: "はじめての方は<guide>遊び方</guide>をご覧ください。",
  connecting: "対戦を探しています…",
  unreachable: "サイトに接続できません。自動で再試行しています。",
  notYours:
    "この対戦には参加していません。ホストに招待リンクをもらうか、別の端末で参加済みなら<account>この端末を連携</account>してください。1日以内に開始されなかった対戦は削除されます。",
  newMatch: "新しい対戦",
};

export const startText: typeof en.startText = {
  title: "対戦を始める",
  holes: "ホール数",
  lengths: { 1: "1ホール", 3: "3ホール", 9: "9ホール" },
  about: `最大${MAX_SEATS - 1}人の友だちと、同じ配置を同時に遊べます。ボットとなら今すぐ対戦できます。`,
  create: "対戦を作成",
  open: "参加中の対戦",
  past: "過去の対戦",
  against: (names) => (names.length > 0 ? `相手：${listOf(names)}` : "ほかの参加者はいません"),
  waiting: "開始前",
  left: "退出済み",
  actions: { waiting: "開く", playing: "再開", over: "結果" },
  join: "対戦に参加",
  noSuchInvite:
    "この招待の対戦は見つかりません。リンクが途中で切れているか、対戦が締め切られた可能性があります。新しいリンクをもらってください。",
  startOwn: "<start>自分で対戦を始める</start>こともできます。",
};

export const lobbyText: typeof en.lobbyText = {
  players: (count) => `参加者：${count}/${MAX_SEATS}人`,
  roles: (isYou, isHost) => (isYou && isHost ? "あなた・ホスト" : isYou ? "あなた" : isHost ? "ホスト" : ""),
  remove: (name) => `${set(name)}を外す`,
  start: "対戦開始",
  alone: "友だちを招待するか、ボットを追加してください。",
  ready: "全員そろったら開始してください。途中参加はできません。",
  waitingFor: (host) => `${set(host)}が対戦を開始するのを待っています。`,
  seatBot: "ボットを追加",
  strengths: { careless: "適当に出す", casual: "3枚先まで読む", "longest-run": "最長の連鎖を選ぶ", caddie: "最強" },
  invite: "友だちを招待",
  invitation: "Golf Solitaireでライブ対戦しませんか？",
  leave: "この対戦から退出",
};

export const playText: typeof en.playText = {
  hole: (hole, holes) => (holes === 1 ? "1ホール対戦" : `ホール${hole}/${holes}`),
  yourTurn: (title) => `あなたの番 · ${title}`,
  total: "合計",
  limit: "残り時間",
  hurry: "早く進めないと、このホールはギブアップになります。",
  live: "接続済み",
  reconnecting: "再接続中",
  cutOff: "接続が切れました。手は残りますが、山札は再接続までめくれません。",
  rules: {
    "draw-is-final": "対戦では、めくったカードは戻せません。",
    "no-help": "対戦では、ヒントも「最初から」も使えません。",
    "no-more-undos": "このホールでは、これ以上戻せません。",
  },
  rivals: "相手の残り枚数",
  cardsLeft: (cards) => plural(cards, { other: "残り<b>#</b>枚" }),
  cleared: (score) => `場札がなくなりました。スコアは${formatScore(score)}です。`,
  rivalPlaying: (name, cards) => `${set(name)}は残り${cardCount(cards)}です。`,
  rivalEnded: (name, score) => `${set(name)}のスコアは${formatScore(score)}です。`,
  rivalConceded: (name, score) => `${set(name)}はスコア${formatScore(score)}でギブアップしました。`,
  rivalLeft: (name) => `${set(name)}は退出しました。`,
  tools: {
    undo: { label: "戻す", title: "出した場札を戻す（U）" },
    card: { label: "スコア", title: "全員のここまでのスコア" },
    keys: { label: "キー", title: "キーボードで操作する（?）" },
    leave: { label: "退出", title: "対戦から退出する" },
  },
  keys: [
    ["1～7", "その列のカードを出す"],
    ["D / スペース", "山札をめくる"],
    ["U / Ctrl + Z", "出した場札を戻す"],
    ["N", "次のホールへ進む"],
    ["S", "相手の状況を読み上げる"],
    ["Shift + 1～7", "列全体を読み上げる"],
    ["E", "手前のカードをすべて読み上げる"],
    ["W", "台札と残り枚数を読み上げる"],
  ],
  leaving: {
    title: "対戦から退出しますか？",
    about: "ほかの人は対戦を続けます。終えていないホールはすべてギブアップとなり、再参加はできません。",
    cancel: "続ける",
    confirm: "退出",
  },
};

export const resultText: typeof en.resultText = {
  label: "結果",
  scored: (score) => (score <= 0 ? `スコア${formatScore(score)}でクリア` : `スコアは${formatScore(score)}`),
  conceded: "ギブアップ",
  youLeft: "この対戦から退出しました",
  waitingFor: (names) => `${listOf(names)}を待っています。`,
  lead(isYours, others) {
    if (isYours) return others.length > 0 ? "あなたは首位タイ" : "あなたが首位";
    return others.length > 1 ? "複数人が首位タイ" : `${set(others[0])}が首位`;
  },
  win(isYours, others) {
    if (isYours) return others.length > 0 ? "あなたは1位タイ" : "あなたの勝ち";
    return others.length > 1 ? "複数人が1位タイ" : `${set(others[0])}の勝ち`;
  },
  after: (hole, holes) => `${holes}ホール中${hole}ホール終了。合計が最も低い人の勝ちです。`,
  lowestWins: "合計が最も低い人の勝ちです。",
  next: (hole) => `${hole}番ホールへ`,
  rematch: "再戦",
  joinRematch: "再戦に参加",
  toReview: "プレイを振り返る",
  card: "スコアカード",
  shortCard: "順位表",
  player: "プレイヤー",
  holeHeading: (hole) => `${hole}番ホール`,
  playingMark: "…",
  stillPlaying: "プレイ中",
  concededMark: "*",
  concededKey: "* ギブアップ",
  review: "振り返り",
  whichHole: "ホール",
  whosePlay: "プレイヤー",
  noMoves: "このホールでは1手も進めていません。",
  deleted: "このプレイヤーの手は、本人のデータとともに削除されました。",
};
