import type * as en from "../en";
import { cardName } from "./cards";

export const CHAPTERS: typeof en.CHAPTERS = { goal: "目的", choices: "選択", runs: "連鎖", finish: "仕上げ" };

export const CAPTIONS: typeof en.CAPTIONS = {
  goal: "場札は5枚ずつ7列。すべて台札に移せばクリアです。",
  fit: "台札より数字が1つ上か下なら、どのマークでも出せます。6の上に7、その上に6を出します。",
  draw: "出せるカードがないので、山札をめくります。山札は16枚で、1巡だけです。",
  choice: "ジャックには10かクイーンを出せ、どちらでもクリアできます。下を見ると、このクイーンの下もクイーンです。",
  beforeKing: "キングの前でひと呼吸。厳格ルールでは上に何も出せません。先にジャックへ下り、また上ります。",
  onlyKings: "出せるのはキングだけなので、損をせずに1枚出して連鎖を終えます。",
  queens: "キングに必要なクイーンは4枚だけ。めくったクイーンは必ず生かしましょう。",
  turn: "連鎖は折り返せます。4から6へ上り、エースまで一気に下ります。1回めくって7枚です。",
  level: "1手ごとに7枚すべてを確かめ、いつも選択肢が残るよう列の長さをそろえましょう。",
  digging: "最長の連鎖が最善とは限りません。この2から9連鎖できますが、エースだけ取るほうが4打得です。",
  longRun: "ここです。9から、途中で折り返しながらエースまで。11枚連続です。",
  lastCards: "もう1回めくれば、最後の3枚も取れます。",
  cleared: "山札を6枚残してクリア。スコアは−6で、この配置の最善です。次はあなたの番です！",
};

export const walkthroughText: typeof en.walkthroughText = { label: "お手本", time: "再生位置", chapters: "チャプター" };

export const exampleText: typeof en.exampleText = {
  label: "例題",
  start: "9の上に出せる8が2枚あります。それぞれの下を見て、できるだけ長く連鎖させましょう。",
  deadEnd: "その8の下は5で、連鎖は1枚で終わりです。もうクリアできません。もう一方の8を試しましょう。",
  found: (run) => `${run}連鎖です。その8の下に7があったおかげです。もう一方の8なら1枚で終わっていました。`,
  keepGoing: (card) => `${cardName(card)}を出しました。続けましょう。`,
  short: (run, longest) => `${run}連鎖です。${longest}連鎖もできます。見つけられますか？`,
  noDraw: "山札はまだめくりません。ここでは最初の連鎖を考えましょう。",
  startOver: "最初から",
  playDeal: "この配置を最後まで遊ぶ",
};
