import type * as en from "../en";

const IF_NOT_YOU = "お心当たりがない場合は、このメールを無視してください。何も変更されません。";

export const resetMail: typeof en.resetMail = {
  subject: "Golf Solitaireのパスワード再設定",
  body: (link) =>
    `新しいパスワードを設定するには、お手続きから1時間以内に次のリンクを開いてください。\n\n${link}\n\n${IF_NOT_YOU}\n`,
};

export const confirmationMail: typeof en.confirmationMail = {
  subject: "Golf Solitaireのメールアドレス確認",
  body: (link) =>
    `メールアドレスを確認するには、お手続きから1時間以内に次のリンクを開いてください。\n\n${link}\n\n${IF_NOT_YOU}\n`,
};

export const newAddressMail: typeof en.newAddressMail = {
  subject: "Golf Solitaireのメールアドレス変更",
  body: (link) =>
    `今後このアドレスでログインするには、お手続きから1時間以内に次のリンクを開いてください。\n\n${link}\n\n${IF_NOT_YOU}\n`,
};
