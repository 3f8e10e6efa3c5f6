import type * as en from "../en";
import { cardCount } from "./cards";
import { formatDecimal, plural } from "./format";
import { explainReason } from "./reasons";

const formatRating = (rating: number): string => String(rating).replace("-", "−");

export const puzzlesText: typeof en.puzzlesText = {
  source: "出題範囲",
  sources: { all: "すべて", mine: "自分のミス" },
  theme: "テーマ",
  anyTheme: "すべてのテーマ",
  choices: "パズルを選ぶ",
  about:
    "山札に残るカードはわかりますが、順番はわかりません。最善の連鎖とは、山札のあらゆる並びで平均したスコアが最も低くなるもので、ほかのどの連鎖よりも0.5打以上得です。1打はスコアの1点です。",
  looking: (games) =>
    games === 1 ? "直近のゲームを調べています…" : plural(games, { other: "あなたの#ゲームを調べています…" }),
  noMistakes:
    "このルールで解き直すミスはありません。終えたゲームの、最後の数回のめくりのうち、最善の取り方がはっきり1つに決まる場面だけが出題されます。ここで間違えた問題は1日後にまた出ます。<table>1ゲーム遊んでみましょう</table>。",
};

export const puzzleText: typeof en.puzzleText = {
  board: "パズル",
  task: "最善の連鎖を見つける",
  instructions: (isOwn) =>
    `${isOwn ? "実際に遊んだ局面です。" : ""}台札より数字が1つ上か下のカードをタップし、山札をめくるべきところで止めます。最長の連鎖が最善とは限りません。`,
  soFar: (cards) => `ここまで${cardCount(cards)}です。続けるか、ここで止めてください。`,
  atEnd: (cards) => `${cardCount(cards)}で、もう出せません。ここで止めるか、戻して別の手を試しましょう。`,
  cleared: "場札がなくなりました。ここで止めて完了です。",
  undo: "戻す",
  stop: "ここで止める",
  drawAtOnce: "何も出さない",
  next: "次のパズル",
  solved: "正解",
  missed: "最善ではありません",
  praise: (cards) =>
    cards === 0 ? "そのとおり、すぐにめくるのが最善です。" : `そのとおり、この${cardCount(cards)}を取るのが最善です。`,
  miss: (lost, reason) => `平均で${formatDecimal(lost, 1)}打の損です。${explainReason(reason)}`,
  inGame: (run) => `実際の手：${run}。`,
  reviewGame: "そのゲームを振り返る",
  ownRating: "レーティング",
  puzzleRating: "このパズル",
  rating: formatRating,
  change: (points) => (points < 0 ? formatRating(points) : `+${points}`),
  provisional: "レーティングは暫定です。あと何問か解くまでは大きく変動します。",
};

export const THEME_LESSONS: typeof en.THEME_LESSONS = {
  "missed-win": "残りが少なくなったら、一度に取りきれる連鎖を探しましょう。",
  "king-on-waste": "キングの上には何も出せません。取るのは、ほかに続けようがないときだけにしましょう。",
  "other-card": "同じ数字が2枚出せるときは、それぞれの下のカードを見ましょう。",
  "longer-run": "1枚目を取る前に、それぞれの連鎖を最後までたどりましょう。",
  stranded: "カードを使う前に、残るカードの出し先がまだあるか確かめましょう。",
  "hard-card": "1種類の数字の上にしか出せないカードは、数少ないチャンスを逃さず取りましょう。",
  "kept-link": "残したカードが、後でめくるカードを長い連鎖につなぐことがあります。",
  "empty-column": "空いた列からは、次にめくっても何も出せません。各列からまんべんなく取りましょう。",
  "short-supply": "未出のカードを数え、出し先の少ない数字から取りましょう。",
  "set-up": "未出のカードの上に出せるカードを、手前に残しましょう。",
  "tall-column": "ほかの条件が同じなら、いちばん長い列から取りましょう。",
};
