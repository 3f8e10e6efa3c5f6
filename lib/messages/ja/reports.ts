import type * as en from "../en";

export const reportText: typeof en.reportText = {
  open: "名前を通報",
  about:
    "わいせつな名前、攻撃的な名前、個人情報を含む名前がありますか？通報するとサイトの管理者に届き、管理者はその名前を非表示にできます。誰が通報したかは、相手に知らされません。",
  which: "通報する名前",
  choose: "名前を選択",
  send: "通報する",
  sent: "ありがとうございます。この名前は管理者の確認待ちです。管理者が非表示にしない限り、表示されたままになります。",
};
