import type * as en from "../en";
import { HANDICAP_GAMES, USUAL_STAKE } from "../../engine/handicap";
import { formatDecimal, plural } from "./format";

export const handicapText: typeof en.handicapText = {
  title: "ハンディキャップ",
  figure: (strokes) => formatDecimal(strokes, 1),
  provisional: (games) => `暫定：${games}/${HANDICAP_GAMES}ゲーム`,
  about: (games) =>
    `標準的な配置で、あなたが選択によって損をする打数の推定値です。レベルを問わず、アシストなしの${games === 1 ? "1ゲーム" : plural(games, { other: "直近#ゲーム" })}から算出しています。低いほど好成績で、最善のプレイなら0、出せるカードを適当に出すと約${USUAL_STAKE}です。`,
  change(strokes, games) {
    if (Math.abs(strokes) < 0.5) return `${games}ゲーム前との差は0.5打未満です。`;
    return `${games}ゲーム前より${formatDecimal(Math.abs(strokes), 1)}打${strokes < 0 ? "良く" : "悪く"}なっています。`;
  },
  chart: (games) => `直近${games}ゲームのハンディキャップの推移`,
  none: "ヒントを使わず、めくったカードも戻さずに新しい配置を最後まで遊ぶと、ハンディキャップがここに表示されます。",
  looking: (games) => plural(games, { other: "残り#ゲームを分析しています…" }),
  habit: "いちばん損をしている癖",
  cure: (theme) => `直すコツ：${theme}`,
  habitCost: (lost, games, of) =>
    of === 1
      ? `遊んだ1ゲームで、約${formatDecimal(lost, 1)}打損をしました。`
      : `直近${of}ゲーム中${games}ゲームで見られ、全体の平均で1ゲームあたり約${formatDecimal(lost, 1)}打損をしました。`,
  practise: "練習する",
  replay: "自分のミスを解き直す",
};
