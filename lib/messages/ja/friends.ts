import type * as en from "../en";

export const friendsText: typeof en.friendsText = {
  title: "友だちと遊ぶ",
  waysLabel: "友だちとの遊び方",
  ways: { "/clubs": "クラブ", "/challenges": "挑戦状", "/match": "ライブ対戦" },
};

export const nicknameText: typeof en.nicknameText = {
  label: "ニックネーム（任意）",
  about: "一緒に遊ぶ人と、同じラウンドを遊ぶすべての人に表示されます。公開ランキングには表示されません。",
  save: "ニックネームを保存",
  saved: "保存しました。",
  removed: "ニックネームを削除しました。",
  hidden: "サイトの管理者があなたの名前を非表示にしたため、ほかの人には表示されません。",
};

export const inviteText: typeof en.inviteText = {
  share: "リンクを共有",
  link: "招待リンク",
  qrCode: "招待リンクのQRコード",
};
