// What the package exports as golf-solitaire/engine. The site's own code imports each module by name.
export { BoardFileError, formatBoard, readBoardFile } from "./board-file";
export { type Card, cardOf, formatCard, parseCard, rankOf, suitOf } from "./card";
export { type Deal, DIFFICULTIES, type Difficulty } from "./deal";
export { dealLayout, parseDealNumber } from "./deal-number";
export { formatLayout, type Layout, LayoutError, layoutOf, parseLayout } from "./layout";
export { mergeLines } from "./lines";
export { type CardMove, type ColumnMove, columnMove, type Move } from "./move";
export { lineOutcome, type Outcome } from "./outcome";
export {
  cardsInColumn,
  cardsLeft,
  drawCard,
  exposedCard,
  PAR,
  playableColumns,
  playColumn,
  type Position,
  scoreOf,
  startPosition,
  type Status,
  statusOf,
  stockLeft,
} from "./position";
export { applyMove, IllegalMoveError, positionAfterMoves, type Replay, replayLog, startReplay } from "./replay";
export { type Ending, type GameLogs, type GameResult, resultOf } from "./result";
export { fits, RULE_SETS, type Rules } from "./rules";
