import type * as en from "../en";

export const settingsText: typeof en.settingsText = {
  switches: {
    hand: "左利き用レイアウト",
    tips: "初心者向けの説明",
    sound: "効果音",
    highlight: "出せるカードを強調",
    counting: "未出のカードを数える",
    suits: "マークを4色で表示",
    timer: "タイマーを隠す",
    fullscreen: "全画面表示",
    keys: "キーボードショートカット",
  },
  zoom: { legend: "カードの大きさ", options: { small: "小", normal: "標準", large: "大きな文字" } },
  theme: { legend: "テーマ", options: { system: "自動", light: "ライト", dark: "ダーク" } },
  felt: { legend: "テーブルの色", options: { green: "緑", blue: "青", wine: "ワイン", slate: "グレー" } },
  back: { legend: "カードの裏面", options: { argyle: "アーガイル", dimples: "ディンプル", stripes: "ストライプ" } },
};
