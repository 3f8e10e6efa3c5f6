import type * as en from "../en";
import { formatDay, plural } from "./format";

export const accountText: typeof en.accountText = {
  unreachable: "サイトに接続できません。テーブルでのプレイは続けられます。",
  noAccount: "アカウントがなくても遊べます。作成すると、次のことができます。",
  signedOut: "この端末はログアウトされました。もう一度ログインすると、未送信の手が保存されます。",
  guestSignedOut:
    "この端末はログアウトされたため、ゲームが保存されていません。アカウントを作成するかログインすると、ゲームを引き継げます。デイリーの連続記録とメダルは、ログイン中の端末のコードで連携した場合にのみ引き継がれます。",
  signedOutNotice:
    "この端末はログアウトされました。<account>ログインして保存を続ける</account>と、すべてのゲームも表示されます。",
  admin: "管理者ページを開く",
  newGuest: "新しいゲストとして続ける",
  aboutNewGuest:
    "アカウントも、コードを表示できる別の端末もない場合は、この端末のゲームを新たに保存し直せます。送信済みのデイリーはランキングに残り、通常のゲームとして引き継がれます。",
  aboutOtherPerson:
    "ほかの人のアカウントですか？ログアウト後にこの端末で遊んだ分は、あなたのものになります。元のアカウントのゲームは、そのアカウントに残ります。",
  badConfirmation: "確認リンクが正しくないか、発行から1時間を過ぎています。ログインして再送信してください。",
};

export const benefitText: typeof en.benefitText = {
  label: "アカウントでできること",
  kept: { title: "記録を残す", about: "ブラウザのデータを消しても、ゲームと連続記録が残ります。" },
  anywhere: { title: "どこでも遊ぶ", about: "どの端末でも、ログインすれば続きから遊べます。" },
  named: { title: "名前を載せる", about: "ランキングやスコアカードに名前が載ります。" },
};

export const fieldText: typeof en.fieldText = {
  name: "名前（ほかのプレイヤーに表示）",
  email: "メールアドレス",
  newEmail: "新しいアドレス",
  password: "パスワード",
  yourPassword: "あなたのパスワード",
  currentPassword: "現在のパスワード",
  firstPassword: (least) => `パスワード（${least}文字以上）`,
  newPassword: (least) => `新しいパスワード（${least}文字以上）`,
};

export const signInText: typeof en.signInText = {
  label: "ログインまたはアカウント作成",
  legend: "この端末でゲストとして遊んだゲームは引き継がれます",
  modes: { up: "はじめての方", in: "登録済みの方" },
  taken: "このアドレスは登録済みです。ここからログインしてください。",
  create: "アカウントを作成",
  signIn: "ログイン",
  passkey: "パスキーを使う",
  forgotten: "パスワードをお忘れですか？",
  address: "アカウントのメールアドレス",
  sendReset: "再設定リンクを送る",
  resetSent:
    "このアドレスのアカウントがあれば、リンクをメールでお送りします。送れない場合は1時間再試行します。届かないときは、サイトの運営者にリンクを依頼してください。",
  noMail: "このサイトはメールを送信しません。再設定リンクは運営者に依頼してください。",
};

export const resetText: typeof en.resetText = {
  submit: "パスワードを設定",
  about: "第三者がアカウントを使った場合に備え、すべての端末をログアウトし、すべてのパスキーを削除します。",
  done: "パスワードを変更しました。すべての端末をログアウトし、すべてのパスキーを削除しました。新しいパスワードで<account>ログイン</account>してください。",
};

export const newAddressText: typeof en.newAddressText = {
  about: "このリンクが届いたアドレスが、ログイン用のアドレスになります。",
  submit: "このアドレスを使う",
  done: "アドレスを<email></email>に変更しました。<account>アカウント</account>へお進みください。",
};

export const profileText: typeof en.profileText = {
  signedInAs: "<name></name>としてログイン中",
  address: (email, isConfirmed) => `${email}${isConfirmed ? "（確認済み）" : "（未確認）"}`,
  confirmAgain: "確認メールを再送信",
  confirmationSent: "リンクをメールでお送りします。送れない場合は1時間再試行します。",
  otherAddress: "別のアドレスを使う",
  changeAddress: "アドレスを変更",
  addressChanged: "アドレスを変更しました。今後は新しいアドレスでログインしてください。",
  addressAwaited: (email) => `${email}にリンクをお送りします。1時間以内にそのリンクを使うと、アドレスが変更されます。`,
  rename: "名前を変更",
  renamed: "名前を変更しました。",
  renamedButHidden: "名前を変更しました。@を含むため、ほかのプレイヤーには表示されません。",
  changePassword: "パスワードを変更",
  passwordChanged: "パスワードを変更しました。ほかの端末はログアウトされました。",
  passwordChangedNotPasskeys:
    "パスワードを変更しました。ほかの端末はログアウトされました。パスキーでは引き続きログインできるため、自分のものでないパスキーは削除してください。",
};

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join("");

const setAsideLost = (games: number): string | false =>
  games > 0 &&
  plural(games, {
    other: "この端末でログインしていた別のプレイヤーのために保管している、#ゲーム分の未送信の手が失われます。",
  });

export const signOutText: typeof en.signOutText = {
  signOut: "ログアウト",
  warning: ({ own, setAside }) => ({
    title: "保存されていない手があります",
    about: sentences(
      "ログアウトすると、この端末のデータは消去されます。",
      own > 0 && plural(own, { other: "#ゲーム分の最新の手はサーバーに届いていないため、失われます。" }),
      setAsideLost(setAside),
    ),
    cancel: "ログアウトしない",
    confirm: "ログアウトする",
  }),
};

export const deviceText: typeof en.deviceText = {
  title: "お使いの端末",
  name: (browser, system) => `${system ? `${system}の` : ""}${browser || "ブラウザ"}`,
  thisOne: "この端末",
  lastSeen: (time) => `最終利用：${formatDay(time)}`,
  removal: { verb: "解除", label: (name) => `${name}を解除` },
};

export const passkeyText: typeof en.passkeyText = {
  title: "パスキー",
  name: (number) => `パスキー${number}`,
  added: (time) => `追加日：${formatDay(time)}`,
  removal: { verb: "削除", label: (name) => `${name}を削除` },
  add: "パスキーを追加",
  needSecurePage: "パスキーを使うには、サイトをHTTPSのドメイン名で開くか、localhostで開く必要があります。",
};

export const linkText: typeof en.linkText = {
  title: "別の端末で続ける",
  qrCode: "リンクを開くQRコード",
  howTo: (host) =>
    `別の端末でこれを読み取るか、<b>${host}/link</b>を開いてコードを入力してください。10分間、1回だけ使えます。`,
  about: "短いコードで、同じゲームを別の端末でも遊べます。",
  joined: (device) => `${device}と連携しました。ゲームが共有されます。`,
  expired: "コードの有効期限が切れました。",
  show: "コードを表示",
  another: "コードを再発行",
  playFirst: "この端末で1手進めると、短いコードでゲームを別の端末に引き継げるようになります。",
  haveCode: "コードを入力",
  code: "コード",
  aboutJoining:
    "この端末でゲストとして遊んだ分も含め、両方の端末でゲームを共有します。必ず自分の端末のコードを使ってください。",
  join: "連携してここで続ける",
};

export const dataText: typeof en.dataText = {
  title: "あなたのデータ",
  download: "すべてJSONでダウンロード",
  clearDevice: "この端末のデータを消去",
  deleteGames: "自分のゲームを削除",
  deleteAccount: "アカウントを削除",
  backups: (days) =>
    days === null
      ? "このサイトは自動ではバックアップを作成しません。運営者が作成した場合は、その保管中はあなたのデータも残ります。"
      : plural(days, { other: "データを削除した後も、サイトの毎日のバックアップに約#日間コピーが残ります。" }),
  nothingHeld: "この端末には、あなたに関するデータはありません。",
  setAside: (games) =>
    plural(games, {
      other: "この端末は、以前ログインしていたプレイヤーが戻るまで、#ゲーム分の未送信の手を保管しています。",
    }),
  deleting: (setAside) => ({
    title: "完全に削除しますか？",
    about: sentences(
      "すべてのゲーム、結果、連続記録、レーティングが、サーバーとこの端末から削除されます。ほかの端末からも、次の接続時に削除されます。",
      "参加中のクラブは退会となり、送った挑戦状は取り下げられます。",
      setAsideLost(setAside),
      "この操作は取り消せません。",
    ),
    confirm: "すべて削除",
  }),
  clearing: (owner, setAside) => ({
    title: "この端末のデータを消去しますか？",
    about: sentences(
      "送信済みかどうかにかかわらず、この端末のゲームはすべて消去されます。",
      owner !== null && "送信済みのデータはサーバーに残ります。",
      owner?.isGuest === true && "ゲストの場合、そのデータには連携済みの別の端末からしかアクセスできません。",
      setAsideLost(setAside),
      "この操作は取り消せません。",
    ),
    confirm: "すべて消去",
  }),
};
