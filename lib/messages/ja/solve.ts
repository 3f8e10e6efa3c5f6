import type * as en from "../en";
import type { BoardProblem, PileName } from "../../engine/board-file";
import { rankOf } from "../../engine/card";
import { COLUMN_HEIGHT, WASTE_INDEX } from "../../engine/layout";
import { cardCount, cardName, rankName } from "./cards";
import { formatNumber, formatScore, plural } from "./format";

export const solveText: typeof en.solveText = {
  title: "配置を解析",
  description:
    "Golf Solitaireのどんな配置でも、クリアできるかどうか、最善スコアとその手順を、3種類すべてのルールで調べられます。",
  lead: "実際のトランプやほかのソフトの配置を、ブラウザ上で完全解析します。",
  enterAs: "配置の入力方法",
  ways: { number: "配置番号", file: "ファイル", cards: "カード選択" },
  number: "配置番号（PySolFCと共通）",
  paste:
    "PySolFC、KPatience、black-hole-solver、Solvitaireの盤面を貼り付けるか、入力してください。マークは省略できます。",
  upload: "ファイルを読み込む",
  unreadable: "ファイルを開けませんでした。もう一度選んでください。",
  solve: "解析",
  whichDeal: (count) => plural(count, { other: "表示する配置の番号（ファイル内に#件）" }),
  noSuchDeal: (count) => `その配置はファイルにありません。1から${formatNumber(count)}の間で選んでください。`,
};

export const verdictText: typeof en.verdictText = {
  example: (number) => `例：配置${number}`,
  numbered: (number) => `配置${number}`,
  fromFile: (index, count) => (count === 1 ? "入力した盤面" : `盤面${formatNumber(index + 1)}/${formatNumber(count)}`),
  picked: "選んだカード",
  board: "読み込んだ盤面",
  noSuits: "この盤面にはマークがありませんが、ゴルフでは影響しません。手順中のマークは仮のものです。",
  verdicts: "判定",
  winnable: "クリア可能",
  unwinnable: "クリア不可",
  best: (score) => `最善スコア ${formatScore(score)}`,
  routeUnder: "最善手順を表示するルール",
  play: "この配置で遊ぶ",
  share: "この配置を共有",
};

function place(slot: number): string {
  if (slot === WASTE_INDEX) return "台札";
  if (slot > WASTE_INDEX) return `山札の${slot - WASTE_INDEX}枚目`;
  return `${Math.floor(slot / COLUMN_HEIGHT) + 1}列目の${(slot % COLUMN_HEIGHT) + 1}枚目`;
}

export const pickerText: typeof en.pickerText = {
  deal: "配置",
  deck: "カード一覧",
  columns: "場札（各列の下端が手前のカード）",
  wasteAndStock: "台札と山札（めくる順）",
  slot: (slot, card) => `${place(slot)}：${card === null ? "未選択" : cardName(card)}`,
  rankInSlot: (slot, card) => `${place(slot)}：${rankName(rankOf(card))}`,
  choose: (slot) => `${place(slot)}を選択`,
  complete: "すべてのカードを置きました。変更するには、配置の中のカードを選んでください。",
  placed: (card) => `${cardName(card)}、使用済み`,
  alreadyPlaced: (card, slot) =>
    `${cardName(card)}はすでに${place(slot)}にあります。別のカードを選ぶか、そちらを修正してください。`,
  swapped: (card, other, slot) =>
    `${cardName(card)}と${cardName(other)}を入れ替えました。${cardName(other)}は${place(slot)}になりました。`,
  remove: "カードを外す",
  clear: "すべて外す",
};

const PILES = { stock: "山札", waste: "台札", hole: "ホール", layout: "配置" };
const pileName = (pile: PileName): string =>
  "number" in pile ? `${pile.number}${pile.kind === "row" ? "段目" : "列目"}` : PILES[pile.kind];

const missing = (cards: readonly string[]): string | false => cards.length > 0 && `${cards.join("、")}が足りません。`;

function sentencesFor(problem: BoardProblem): (string | false)[] {
  switch (problem.code) {
    case "empty":
      return ["内容がありません。盤面を貼り付けるか、盤面の入ったファイルを読み込んでください。"];
    case "tooLarge":
      return [`ファイルが大きすぎます。上限は${formatNumber(problem.megabytes)} MBです。`];
    case "notText":
      return ["テキストファイルではありません。配置をプレーンテキストで保存してください。"];
    case "noDeal":
      return ["この行以降に配置が見つかりません。2Hや10Sのように、スペースで区切ってカードを書いてください。"];
    case "lineTooLong":
      return ["この行は長すぎます。配置ごとに改行してください。"];
    case "noStock":
      return ["この盤面には山札がありません。「Stock:」で始まる行を追加してください。"];
    case "noWaste":
      return ["この盤面には台札がありません。「Waste:」で始まる行を追加してください。"];
    case "eighthColumn":
      return ["8列目になっています。山札なら「Stock:」、台札なら「Waste:」で始めてください。"];
    case "notACard":
      return [
        `「${problem.word}」はカードではありません。2Hや10Sのように、数字とマークを書いてください。`,
        problem.mayHaveLostSymbol && "マークを記号で書いた場合は、ファイルをUTF-8で保存してください。",
      ];
    case "repeatedCard": {
      const { card, firstLine } = problem;
      return [
        firstLine === null ? `${card}が重複しています。` : `${card}がこの行と${firstLine}行目で重複しています。`,
        missing(problem.missing),
      ];
    }
    case "repeatedRank":
      return [
        `${problem.rank}は4枚のはずですが、盤面に${cardCount(problem.count)}あります。`,
        missing(problem.missing),
      ];
    case "repeatedNumber": {
      const { kind, number } = problem;
      return [`番号が${number}の${kind === "row" ? "段" : "列"}が2つあります。`];
    }
    case "wrongSize":
      return [
        `${pileName(problem.pile)}は${problem.size}枚のはずですが、${cardCount(problem.count)}になっています。`,
        missing(problem.missing),
        problem.mayBeUnderWay && "ゲーム途中の盤面のようです。1手も進めていない状態の配置を入力してください。",
      ];
    case "jsonTooLong":
      return ["このJSONは、配置としては長すぎます。"];
    case "jsonBrokenHere":
      return ["JSONがここで途切れているか、形式が正しくありません。"];
    case "jsonBrokenBelow":
      return ["ここから始まるJSONは、途切れているか、形式が正しくありません。"];
    case "jsonLacksKey":
      return [`JSONに「${problem.key}」がありません。`];
    case "jsonBadColumns":
      return [`「${problem.key}」は${problem.count}列のリストにしてください。`];
    case "jsonNotAList":
      return [`${pileName(problem.pile)}はカードのリストにしてください。`];
    case "jsonNotACard":
      return [`${pileName(problem.pile)}に、引用符で囲んだカード以外のものが含まれています。`];
  }
}

export const explainBoardFile: typeof en.explainBoardFile = ({ line, problem }) => {
  const explanation = sentencesFor(problem).filter(Boolean).join("");
  return line === null ? explanation : `${line}行目：${explanation}`;
};
