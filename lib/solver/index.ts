// What the package exports as golf-solitaire/solver. The site's own code imports each module by name.
export { type Advice, advise, play as playToWin } from "./caddie";
export { describeDeal } from "./describe-deal";
export { type Hint, hintFor } from "./hint";
export { type Solution, solve, type Verdict, verdict } from "./solve";
export { adviseForScore, playForScore, type ScoreAdvice } from "./strokes/caddie";
export { reviewStrokes } from "./strokes/review";
export { type View, viewOf } from "./view";
