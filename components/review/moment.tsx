import { type ReactNode, useState } from "react";
import { puzzlesPath } from "@/lib/client/puzzles";
import { isMistake } from "@/lib/client/review";
import { type CardMove, movesOf } from "@/lib/engine/move";
import { type Refusal, refusalOf } from "@/lib/engine/refusal";
import { applyMove, applyMoves, replayFrom, type Step } from "@/lib/engine/replay";
import { playableColumns } from "@/lib/engine/position";
import { runPhrase } from "@/lib/messages/announcements";
import { explainRefusal, movePhrase } from "@/lib/messages/cards";
import { formatChance } from "@/lib/messages/formats";
import { explainReason } from "@/lib/messages/reasons";
import { costPhrase } from "@/lib/messages/review";
import { t } from "@/lib/messages/t";
import type { MoveChance } from "@/lib/solver/caddie";
import { isSameStop } from "@/lib/solver/stops";
import type { Decision } from "@/lib/solver/strokes/account";
import type { Option } from "@/lib/solver/strokes/options";
import { scoreAfter, SLIP } from "@/lib/solver/strokes/judgement";
import { FramedBoard } from "../board/framed-board";
import { RunKey } from "./run-key";

interface MomentProps {
  step: Step;
  index: number;
  /** The move that was made from here. Undefined at the end of the game. */
  next: CardMove | undefined;
  /** The decision that starts here, if one does, and every way to play it. */
  decision?: Decision;
  options: Option[];
  isCostliest: boolean;
  /** The better try for a win, if the move from here threw the game away. */
  toWin?: MoveChance;
  /** Goes under the commentary. */
  children: ReactNode;
}

/** A try belongs to one decision, and is forgotten on stepping away. */
interface Try {
  index: number;
  run: string;
  state: "playing" | "stopped" | "given-up";
  refusal?: Refusal & { move: CardMove };
}

/** A try that loses less than this is as good as the answer. */
const CLOSE_ENOUGH = 0.2;

/** One position of the game. At a mistake the board can be played, and the answer waits until it is found or asked for. */
export function Moment({ step, index, next, decision, options, isCostliest, toWin, children }: MomentProps): ReactNode {
  const [lastTry, setTry] = useState<Try>();
  const fresh: Try = { index, run: "", state: "playing" };
  const { run, state, refusal } = lastTry?.index === index ? lastTry : fresh;
  const mistake = decision && isMistake(decision) && decision.better !== null ? decision : null;
  const tried = applyMoves({ ...replayFrom(step.position), step }, run);
  const lost = state === "stopped" ? scoreAfter(options, run) - options[0].score : Infinity;
  const answer = state === "given-up" || lost < CLOSE_ENOUGH ? mistake : null;

  function tryMove(move: CardMove): void {
    const after = applyMove(tried, move);
    if (!after) setTry({ index, run, state, refusal: { ...refusalOf(tried.step.position, move), move } });
    else if (move === "d") setTry({ index, run, state: "stopped" });
    else setTry({ index, run: run + move, state: playableColumns(after.step.position).length ? "playing" : "stopped" });
  }

  function sentences(): (string | false)[] {
    if (!next) return [t("moment.ended")];
    if (!mistake)
      return [
        t("moment.next", { move: movePhrase(step.position, next) }),
        toWin
          ? t("advice.caddieToWin", {
              move: runPhrase(step.position, toWin.move, toWin.run.length),
              chance: formatChance(toWin.chance),
            })
          : !!decision && decision.lost >= SLIP && t("moment.slip", { cost: costPhrase(decision) }),
      ];
    if (answer) {
      const praise = isSameStop(run, answer.better) ? t("moment.found") : t("moment.nearlyBest");
      return [
        state === "stopped" && praise,
        t("moment.cost", { cost: costPhrase(answer) }),
        explainReason(answer.reason),
      ];
    }
    if (refusal) return [explainRefusal(refusal)];
    if (state === "playing")
      return [
        run
          ? t("moment.trying", { length: run.length })
          : t(mistake.played.length === 0 ? "moment.challengeDraw" : "moment.challengeRun", {
              cost: costPhrase(mistake),
            }),
      ];
    if (isSameStop(run, mistake.played)) return [t("moment.same")];
    return [
      t(lost < mistake.lost ? "moment.closer" : "moment.notBetter", {
        cost: costPhrase({ lost, exact: mistake.exact }),
      }),
    ];
  }

  const isAtStart = answer !== null || run === "";
  const hasBegun = state !== "playing" || run !== "";

  function marks(): { pointAt?: CardMove[]; played?: CardMove[] } {
    if (mistake)
      return { pointAt: answer ? movesOf(answer.better) : [], played: isAtStart ? movesOf(mistake.played) : [] };
    if (!next) return {};
    return toWin ? { pointAt: movesOf(toWin.run), played: [next] } : { pointAt: [next] };
  }

  return (
    <div className="grid gap-2">
      <FramedBoard
        label={t("review.views.game")}
        step={isAtStart ? step : tried.step}
        {...marks()}
        onMove={mistake && state === "playing" ? tryMove : undefined}
        refusal={refusal}
      />
      <div className="panel commentary" data-judgement={mistake ? "mistake" : undefined}>
        <h2 key={String(isCostliest)}>
          {!next
            ? t("moment.end")
            : isCostliest
              ? t("moment.costliest", { number: index + 1 })
              : t("moment.move", { number: index + 1 })}
        </h2>
        {mistake && (
          <button
            type="button"
            className="button"
            onClick={() => setTry(hasBegun ? fresh : { ...fresh, state: "given-up" })}
          >
            {hasBegun ? t("moment.tryAgain") : t("moment.showAnswer")}
          </button>
        )}
        <p role="status">{sentences().filter(Boolean).join(" ")}</p>
      </div>
      {children}
      {answer && (
        <RunKey position={step.position} played={answer.played} better={answer.better}>
          {answer.reason.code !== "general" && (
            <a href={puzzlesPath({ rules: step.position.rules, theme: answer.reason.code })} className="button primary">
              {t("moment.practise", { theme: t(`themeNames.${answer.reason.code}`) })}
            </a>
          )}
        </RunKey>
      )}
    </div>
  );
}
