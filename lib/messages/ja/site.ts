import type * as en from "../en";

export const SITE_NAME: typeof en.SITE_NAME = "Golf Solitaire";

export const PAGE_NAMES: typeof en.PAGE_NAMES = {
  "/": "プレイ",
  "/daily": "デイリー",
  "/round": "9ホール",
  "/clubs": "友だち",
  "/puzzles": "パズル",
  "/match": "ライブ対戦",
  "/games": "マイゲーム",
  "/stats": "成績",
  "/how-to-play": "遊び方",
  "/solve": "配置を解析",
  "/research": "クリア率",
  "/account": "アカウント",
  "/about": "サイト紹介",
  "/privacy": "プライバシー",
  "/developers": "開発者向け",
};

export const siteText: typeof en.siteText = {
  mainLinks: "メイン",
  menu: "メニュー",
  settings: "設定",
  allPages: "すべてのページ",
  close: "閉じる",
  cancel: "キャンセル",
  loading: "読み込み中…",
  tryAgain: "再試行",
  reload: "再読み込み",
  backToTable: "テーブルに戻る",
  ruleSet: "ルール",
  difficulty: "難易度",
  copied: "コピーしました。好きな場所に貼り付けられます：",
  copyThis: "これをコピーしてください：",
  crashed: "ラフに入りました",
  aboutCrash: "このページで問題が発生しました。保存済みのゲームに影響はありません。",
};

export const footerText: typeof en.footerText = {
  motto: "無料で、広告もありません。サイトが選ぶ配置は、すべてクリアできると証明済みです。",
  site: "このサイト",
  groups: { play: "ゲーム", you: "マイページ", learn: "学ぶ" },
};

export const releaseText: typeof en.releaseText = {
  label: "新バージョン",
  ready: "新バージョンがあります",
  update: "更新",
  later: "後で",
};

export const languageText: typeof en.languageText = {
  label: "言語",
  putOff: "サイトに接続できないため、言語は次に接続できたときに切り替わります。",
};
