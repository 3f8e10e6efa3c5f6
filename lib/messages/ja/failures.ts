import type * as en from "../en";
import { DECK_SIZE, formatCard } from "../../engine/card";
import { RULE_SETS } from "../../engine/rules";
import { plural } from "./format";

export const OWN_FAILURES: typeof en.OWN_FAILURES = {
  "solver-not-loaded": "ソルバーを読み込めませんでした。接続を確認するか、ページを再読み込みしてください。",
  "cookies-blocked":
    "ブラウザがこのサイトのCookieをブロックしているため、保存もログインもできません。このサイトのCookieを許可してから、ページを再読み込みしてください。",
  "passkey-unknown":
    "このパスキーは、もうどのアカウントにも登録されていません。パスワードでログインして、新しいパスキーを追加してください。",
  "passkey-not-added":
    "パスキーは追加されませんでした。キャンセルされたか、この端末にすでに登録されている可能性があります。",
  "passkey-not-accepted": "パスキーを認証できませんでした。もう一度試すか、パスワードでログインしてください。",
  "link-bad-rules": `リンクのルールには、${RULE_SETS.join("、")}のいずれかを指定してください。`,
  "link-bad-date": "リンクの日付が正しくありません。2027-01-31のような形式で指定してください。",
  "link-cut-round": "リンクが途中で切れていて、ラウンドの9つの配置がそろっていません。もう一度送ってもらってください。",
  "link-bad-number": "この番号の配置はありません。",
  "link-without-deal": "このリンクには、遊ぶ配置が指定されていません。",
  "no-webassembly":
    "ヒント、振り返り、解析にはWebAssemblyが必要ですが、このブラウザでは非対応か無効になっています。ブラウザを更新するか、ロックダウンモードやセキュリティ強化モードを解除してください。プレイはこのまま続けられます。",
  "game-not-found": "このゲームはこの端末になく、サーバー上のあなたのゲームにも見つかりません。",
  "daily-not-begun": "この日付は、まだ世界のどこでも始まっていません。",
  "daily-too-old": "この日付は1年以上前で、デイリーは配られていません。",
};

const UNKNOWN_HOST =
  "開いたアドレスがサイトに設定されたものと異なるため、ここでは保存もログインもできません。いつものアドレスで開いてください。運営者の方は、GOLF_URLにこのアドレスを設定してください。";
const SPENT_LINK =
  "このリンクは、不完全か、使用済みか、再発行済みか、発行から1時間を過ぎています。新しいリンクを取得してください。";
const WRONG_PASSWORD = "現在のパスワードが正しくありません。";
const OBSCENE_NAME =
  "この名前は、わいせつまたは攻撃的な表現に見えます。ほかのプレイヤーに表示されるため、別の名前にしてください。本名の場合は、申し訳ありませんが別の表記をお試しください。";
const TAKEN_ADDRESS = "このアドレスは登録済みです。";

export const SERVER_FAILURES: typeof en.SERVER_FAILURES = {
  bad_code: "コードが違うか、使用済みか、発行から10分を過ぎています。もう一方の端末で再発行してください。",
  already_signed_in: "この端末は別のアカウントにログイン中です。先にログアウトしてください。",
  bad_token: SPENT_LINK,
  wrong_password: WRONG_PASSWORD,
  obscene_name: OBSCENE_NAME,
  OBSCENE_NAME,
  name_not_shown: "この名前はもうここに表示されていないため、通報の必要はありません。",
  email_taken: TAKEN_ADDRESS,
  not_an_account: "ゲストにはアドレスがありません。先にアカウントを作成してください。",
  match_full: "この対戦は満員です。",
  match_started: "この対戦はすでに始まっているため、参加することも、参加者を外すこともできません。",
  too_few_players: "対戦には2人必要です。友だちを招待するか、ボットを追加してください。",
  not_host: "この操作ができるのは、対戦のホストだけです。",
  club_full: "このクラブは満員です。誰かが退会すると参加できます。",
  too_many_clubs: "参加できるクラブ数の上限に達しています。先にどれかを退会してください。",
  not_owner: "この操作ができるのはクラブのオーナーだけですが、オーナーは別の人に交代しています。",
  challenge_full: "この挑戦状は、受けられる人数の上限に達しています。",
  not_finished: "このゲームはまだ終わっていません。",
  deal_differs:
    "これは開催中のデイリーと同じカードです。別のルールで遊ぶと、友だちがランキング対象外になってしまいます。",
  busy: "ソルバーが混み合っています。少し待ってからお試しください。",
  INVALID_EMAIL_OR_PASSWORD: "メールアドレスとパスワードに一致するアカウントがありません。",
  INVALID_EMAIL: "メールアドレスが不完全です。name@example.comのような形式で入力してください。",
  INVALID_ORIGIN: UNKNOWN_HOST,
  EMAIL_ALREADY_VERIFIED: "このアドレスは確認済みです。",
  EMAIL_MISMATCH: "アカウントのアドレスが変更されています。ページを再読み込みしてください。",
  PASSKEY_NOT_FOUND: "このパスキーはすでに削除されています。",
  INVALID_PASSWORD: WRONG_PASSWORD,
  INVALID_NAME: "この名前は使えません。空白以外の文字を含め、短い1行に収めてください。",
  INVALID_TOKEN: SPENT_LINK,
  PASSWORD_TOO_SHORT: "パスワードが短すぎます。",
  PASSWORD_TOO_LONG: "パスワードが長すぎます。",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: TAKEN_ADDRESS,
};

const TOO_LONG = SERVER_FAILURES.PASSWORD_TOO_LONG;

export const FIELD_FAILURES: typeof en.FIELD_FAILURES = {
  email: SERVER_FAILURES.INVALID_EMAIL,
  name: SERVER_FAILURES.INVALID_NAME,
  nickname: SERVER_FAILURES.INVALID_NAME,
  password: TOO_LONG,
  newPassword: TOO_LONG,
  currentPassword: TOO_LONG,
  token: SPENT_LINK,
  code: SERVER_FAILURES.bad_code,
};

export const failureText: typeof en.failureText = {
  unreachable: "サイトに接続できません。接続を確認して、もう一度お試しください。",
  unknownHost: UNKNOWN_HOST,
  signedOut: "この端末はログアウトされました。「アカウント」ページでもう一度ログインしてください。",
  tooMany: (seconds) =>
    seconds === undefined
      ? "試行回数が多すぎます。少し待ってから、もう一度お試しください。"
      : plural(seconds, { other: "試行回数が多すぎます。#秒後にもう一度お試しください。" }),
  notAccepted: "受け付けられませんでした。入力内容を確認して、もう一度お試しください。",
  unavailable: "現在サイトが応答できません。少し待ってからお試しください。",
  unknown: "問題が発生しました。もう一度試すか、ページを再読み込みしてください。",
  brokenLayout(problem) {
    const start = "このリンクの配置は不完全です。";
    if (problem.code === "not-a-card") return `${start}「${problem.text}」はカードではありません。`;
    if (problem.code === "repeated") return `${start}${formatCard(problem.card)}が2枚あります。`;
    return `${start}${DECK_SIZE}枚必要ですが${problem.count}枚で、${formatCard(problem.card)}が足りません。`;
  },
};
