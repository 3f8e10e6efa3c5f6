import type * as en from "../en";
import { formatMoment } from "./format";

export const freshStartText: typeof en.freshStartText = {
  title: "仕切り直し",
  about: "始めたころのゲームを成績から外せます。何も削除されず、後から元に戻せます。",
  since: (time) =>
    `${formatMoment(time)}に仕切り直しました。デイリーの連続記録を除き、それ以降に始めたゲームだけを集計しています。`,
  noneSince: "仕切り直してから、このルールとレベルのゲームはありません。",
  start: "成績を仕切り直す",
  undo: "全ゲームの集計に戻す",
  question: {
    title: "仕切り直しますか？",
    about:
      "クリア数、スコア、連続クリア、ハンディキャップを、すべてのルールと端末で、次の新規ゲームから数え直します。すでに始めたゲームは、端末からまだ送信されていないものを除き、集計されません。ゲームとその振り返り、デイリーの連続記録、メダル、パズルのレーティング、ランキングや友だちとの結果は、すべて残ります。",
    confirm: "仕切り直す",
  },
};
