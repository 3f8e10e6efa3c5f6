import type * as en from "../en";
import { PAR } from "../../engine/position";
import { HOLES } from "../../engine/round";
import { RULE_NAMES } from "./cards";
import { formatScore, plural } from "./format";
import { parPhrase } from "./kinds";

export const roundText: typeof en.roundText = {
  title: (rules) => `9ホール（${RULE_NAMES[rules]}ルール）`,
  underWay: (hole) => `全${HOLES}ホールの${hole}番ホールです。ラウンドのパーは${PAR * HOLES}です。`,
  complete: (total) => `ラウンド終了。合計${formatScore(total)}で、${parPhrase(total, PAR * HOLES)}です。`,
  toSign: "このホールのスコアを確定すると、スコアカードに記入されます。",
  unsent: "最新のホールは、サイトに届くと友だちにも表示されます。",
  aboutInviting: "同じ9つの配置を友だちに送ると、そのスコアがこのスコアカードに表示されます。",
  invite: "友だちを招待",
  sign: "このスコアで確定",
  concede: "このホールをギブアップ",
  conceding: (hole, score) => ({
    title: `${hole}番ホールをギブアップしますか？`,
    about: `現在のスコア${formatScore(score)}がスコアカードに記入され、変更できなくなります。`,
    cancel: "続ける",
    confirm: `${formatScore(score)}で確定`,
  }),
  nextRules: "次のラウンドのルール",
  nextLevel: "ホールの難易度",
  mixed: "混合",
  start: "新しいラウンドを開始",
};

export const scorecardText: typeof en.scorecardText = {
  label: "スコアカード",
  columns: ["ホール", "パー", "最善", "スコア", "合計", "パー差"],
  friend: (number) => `友だち${number}`,
  yourOther: (number) => `自分の別の記録${number > 1 ? number : ""}`,
  through: (holes) => plural(holes, { other: "#ホール終了" }),
  total: "OUT",
};
