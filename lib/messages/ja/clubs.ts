import type * as en from "../en";
import { DAYS_COUNTED, MISSED_DAY } from "../../engine/club-week";
import { RULE_NAMES } from "./cards";
import { formatDate, formatScore, plural } from "./format";

const SHORT_DATE = { day: "numeric", month: "long" } as const;

export const clubsText: typeof en.clubsText = {
  yours: "参加中のクラブ",
  none: "まだクラブに参加していません。参加するには、招待リンクを開くか、QRコードを読み取ってください。",
  summary: (size, rules) => `${plural(size, { other: "メンバー#人" })} · ${RULE_NAMES[rules]}ルール`,
  owned: "あなたがオーナー",
  open: "開く",
  start: "クラブを作る",
  about: (most) => `最大${most}人が毎日同じ配置を好きな時間に遊び、週間順位を競います。アカウントは不要です。`,
  name: "クラブ名",
  rules: "デイリーのルール",
  aboutRules: "ループは最もやさしく、厳格は昔ながらのルールです。後から変更はできません。",
  create: "クラブを作成",
};

export const joinText: typeof en.joinText = {
  about: "クラブでは、全員が毎日Golf Solitaireの同じ配置で遊びます。1回2、3分で、スコアが最も低い人の勝ちです。",
  shared:
    "メンバーには、あなたのニックネームとデイリーのスコア（過去の分も含む）が表示されます。いつでも退会できます。",
  join: "クラブに参加",
  dead: "この招待リンクは、不完全か、再発行済みか、クラブが解散しています。メンバーに新しいリンクをもらってください。",
};

export const clubText: typeof en.clubText = {
  title: "クラブ",
  missing: "このアドレスに、あなたが参加しているクラブはありません。参加するには招待リンクが必要です。",
  elsewhere: "別の端末で参加済みなら、<account>ログインするか、この端末を連携</account>してください。",
  allClubs: "参加中のクラブ",
  member: (name, isYou, place) =>
    isYou ? (name === null ? "あなた" : `${name}（あなた）`) : (name ?? `プレイヤー${place}`),
  unnamed: (place) => `ほかの人には「プレイヤー${place}」と表示されます。`,
  nickname: "ここでの名前",
  invite: "メンバーを招待",
  alone: "今はあなただけです。このリンクを送るか、コードを読み取ってもらいましょう。",
  aboutInvite: "このリンクがあれば、誰でも参加できます。",
  invitation: (club) => `Golf Solitaireのデイリーを遊ぶクラブ「${club}」に参加しませんか？`,
};

export const dayText: typeof en.dayText = {
  title: (date, isToday) => (isToday ? "今日" : formatDate(date, { weekday: "short", ...SHORT_DATE })),
  earlier: "前の日",
  later: "次の日",
  hidden: "スコアは、あなたが遊び終えるまで表示されません。",
  play: (isToday) => (isToday ? "今日のデイリーを遊ぶ" : "このデイリーを遊ぶ"),
  playOn: "続きを遊ぶ",
  noHelp: "最初に終えたときの結果が、ヒントを使わず、めくったカードも戻していない場合に記録されます。",
  states: {
    unplayed: "未プレイ",
    playing: "未終了",
    hidden: "プレイ済み",
    ranked: "",
    assisted: "アシストあり：対象外",
    late: "期限切れ：対象外",
    voided: "取り消し：対象外",
  },
  absent: (count) => plural(count, { other: "ほか#人は未プレイです。" }),
  secret: "?",
};

export const weekText: typeof en.weekText = {
  title: (monday, isThisWeek) => (isThisWeek ? "今週" : `${formatDate(monday, SHORT_DATE)}の週`),
  label: "週間順位表",
  player: "プレイヤー",
  total: "合計",
  initial: (date) => formatDate(date, { weekday: "narrow" }),
  day: (date) => formatDate(date, { weekday: "long" }),
  nothing: "–",
  noScore: "スコアなし",
  charged: `スコアなし、${MISSED_DAY}打として集計`,
  dropped: (score) => `${formatScore(score)}、集計対象外`,
  about: `成績の良い${DAYS_COUNTED}日分の合計が最も低い人の勝ちです。スコアのない日は${MISSED_DAY}打と数え、どの日もそれが上限です。`,
  leftOut: "各日のスコアは、あなたが遊び終えるか、締め切られるまで集計されません。",
  beforeClub: "この週の終わりには、まだ誰も参加していませんでした。",
  winners: "歴代の優勝者",
  noWinners:
    "まだいません。メンバーが2人になると、各週の優勝者が翌週月曜日の14:00 UTC（日本時間23:00）に発表されます。",
  formerMember: "元メンバー",
  won: (monday, total) => `${formatDate(monday)}の週 · 合計${formatScore(total)}`,
};

export const manageText: typeof en.manageText = {
  owner: "オーナー",
  title: "メンバーと設定",
  rename: "クラブ名を変更",
  renamed: "クラブ名を変更しました。",
  remove: (name) => ({
    title: `${name}を外しますか？`,
    about: "本人のゲームは残ります。すぐに再参加できないよう、招待リンクも再発行されます。",
    confirm: "外す",
  }),
  removed: "メンバーから外し、招待リンクを再発行しました。",
  handOver: (name) => ({
    title: `クラブを${name}に譲りますか？`,
    about: "あなたはメンバーとして残ります。あなたをオーナーに戻せるのは、譲った相手だけです。",
    confirm: "オーナーにする",
  }),
  replace: {
    title: "招待リンクを再発行しますか？",
    about: "現在のリンクとQRコードは使えなくなります。参加済みのメンバーはそのまま残ります。",
    confirm: "招待リンクを再発行",
  },
  replaced: "招待リンクを再発行しました。",
  leave: (heir, isLast) => ({
    title: "このクラブを退会しますか？",
    about: isLast
      ? "あなたが最後のメンバーのため、クラブは解散し、元に戻せません。あなたのゲームは残ります。"
      : `${heir === null ? "" : `${heir}がオーナーになります。`}あなたのゲームは残りますが、優勝した週の記録から名前が消えます。再参加には招待が必要です。`,
    confirm: "クラブを退会",
  }),
  close: {
    title: "このクラブを完全に解散しますか？",
    about: "順位表と歴代の優勝者は削除され、誰も見られなくなります。メンバーのゲームは残ります。",
    confirm: "クラブを解散",
  },
};
