import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { puzzlesPath } from "@/lib/client/puzzles";
import { isMistake } from "@/lib/client/review";
import type { TrialState } from "@/lib/client/table/trial";
import { type CardMove, movesOf } from "@/lib/engine/move";
import type { Step } from "@/lib/engine/replay";
import { playableColumns } from "@/lib/engine/position";
import { runPhrase } from "@/lib/messages/advice";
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
import { InsetTable } from "../table/table";
import { useTrial } from "../table/use-trial";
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

/** A try that loses less than this is as good as the answer. */
const CLOSE_ENOUGH = 0.2;

const hasStopped = ({ replay, message }: TrialState): boolean =>
  message.code === "stopped" || (replay.log !== "" && playableColumns(replay.step.position).length === 0);

/** One position of the game. At a mistake the board can be played, and the answer waits until it is found or asked for. */
export function Moment({ step, index, next, decision, options, isCostliest, toWin, children }: MomentProps): ReactNode {
  const [trial, state] = useTrial(step);
  const { replay: tried, message } = state;
  // How the try at one step ended. The cards then go back to the start, to show the runs.
  const [shown, setShown] = useState<{ step: Step; run: string | null }>();
  if (shown && shown.step !== step) setShown(undefined);
  const mistake = decision && isMistake(decision) && decision.better !== null ? decision : null;
  const isStopped = shown ? shown.run !== null : hasStopped(state);
  const run = shown?.run ?? tried.log;
  const lostBy = (run: string): number => scoreAfter(options, run) - options[0].score;
  const lost = mistake && isStopped ? lostBy(run) : Infinity;
  const answer = shown ? mistake : null;
  const isTrying = !answer && !isStopped;

  function reveal(found: string | null): void {
    setShown({ step, run: found });
    trial.begin();
  }
  const revealIfFound = useEffectEvent((now: TrialState) => {
    if (mistake && !shown && hasStopped(now) && lostBy(now.replay.log) < CLOSE_ENOUGH) reveal(now.replay.log);
  });
  useEffect(() => trial.onMessage(revealIfFound), [trial]);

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
      return [isStopped && praise, t("moment.cost", { cost: costPhrase(answer) }), explainReason(answer.reason)];
    }
    if (message.code === "illegal") return [explainRefusal(message.refusal)];
    if (isTrying)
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

  const hasBegun = !isTrying || run !== "";
  function tryAgain(): void {
    setShown(undefined);
    trial.begin();
  }

  function marks(): { pointAt?: CardMove[]; played?: CardMove[] } {
    if (mistake)
      return { pointAt: answer ? movesOf(answer.better) : [], played: tried.log === "" ? movesOf(mistake.played) : [] };
    if (!next) return {};
    return toWin ? { pointAt: movesOf(toWin.run), played: [next] } : { pointAt: [next] };
  }

  return (
    <>
      <InsetTable label={t("review.views.game")} session={trial} marksOf={marks} isLocked={!mistake || !isTrying} />
      <div className="panel commentary" data-judgement={mistake ? "mistake" : undefined}>
        <h2 key={String(isCostliest)}>
          {!next
            ? t("moment.end")
            : isCostliest
              ? t("moment.costliest", { number: index + 1 })
              : t("moment.move", { number: index + 1 })}
        </h2>
        {mistake && (
          <button type="button" className="button" onClick={hasBegun ? tryAgain : () => reveal(null)}>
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
    </>
  );
}
