import type * as en from "../en";

export const aboutText: typeof en.aboutText = {
  title: "サイト紹介",
  description: "このGolf Solitaireサイトの概要、配置とヒントのしくみ、お問い合わせ先をご案内します。",
  lead: "5分で遊べるカードゲームです。公正に配り、正直に説明します。",
  game: {
    title: "どんなゲーム？",
    paragraphs: [
      "直前のカードより数字が1つ上か下のカードを出して、7列の場札をなくします。残った枚数が打数になり、ゴルフと同じく、スコアが最も低い人の勝ちです。<guide>1分で遊び方を覚えて</guide>、<daily>デイリー</daily>に挑戦してみましょう。",
    ],
  },
  promises: {
    title: "お約束",
    points: [
      "<b>配置はクリアできます。</b>配る前に、ソルバーが1つずつ証明しています。番号で指定した配置やリンクから開いた配置は、クリアできないこともあります。",
      "<b>細工はしません。</b>カードの順番は最初の1手の前に決まっていて、途中で変わることはありません。",
      "<b>アシストは手の内を明かします。</b>ヒントは山札をすべて見ています。キャディと選択の振り返りは、あなたに見えていたものだけで判断します。",
      "<b>スコアは検証します。</b>順位をつける結果はすべて、サイトが手順を再生して確認します。",
      "<b>無料です。</b>広告もトラッカーもなく、アカウントも不要です。<privacy>保存されるデータを確認できます</privacy>。",
    ],
  },
  making: {
    title: "制作について",
    paragraphs: [
      "このサイトは、誰でも運営できるMITライセンスの自由ソフトウェア、Golf Solitaireで動いています。作成したのはAIモデルです。配置番号はPySolFCと共通で、<research>クリア率</research>はほかの公表値と並べて掲載しています。配置とソルバーは、<developers>ほかのプログラム</developers>からも利用できます。",
    ],
  },
};

export const developersText: typeof en.developersText = {
  title: "開発者向け",
  description:
    "Golf Solitaireの公開APIとパッケージ。配置、デイリー、厳密なソルバー、ゲームの振り返りを、使用例とともに紹介します。",
  lead: "配置、ソルバー、振り返りを、ご自身のプログラムで利用できます。このリファレンスは英語です。",
};

export const contactText: typeof en.contactText = {
  title: "お問い合わせ",
  given: "このサイトの運営者へのご連絡は、<address></address>までお願いします。",
  none: "このサイトの運営者は連絡先を公開していません。サイトを紹介してくれた人にお尋ねください。",
};
