import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Marking, OwnMistake } from "@/lib/api/coach";
import { getAccount } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { reviewPath } from "@/lib/client/review";
import { movesOf } from "@/lib/engine/move";
import { cardsLeft, playableColumns, type Position } from "@/lib/engine/position";
import { parsePuzzle, puzzleStart, puzzleView } from "@/lib/engine/puzzle";
import { replayFrom } from "@/lib/engine/replay";
import { inTenths, sentences } from "@/lib/messages/formats";
import { explainReason } from "@/lib/messages/reasons";
import { describeRun } from "@/lib/messages/review";
import { t } from "@/lib/messages/t";
import { reasonFor } from "@/lib/solver/strokes/reasons";
import { afterRun, viewOf } from "@/lib/solver/view";
import { CountingStrip } from "../board/counting-strip";
import { useAction } from "../data/use-action";
import { RunKey } from "../review/run-key";
import { describeBoardRemark } from "../table/board-remarks";
import { InsetTable } from "../table/table";
import { boardKeys, useKeys } from "../table/use-keys";
import { useTrial } from "../table/use-trial";
import { DeliberateButton } from "./deliberate-button";
import type { Posed } from "./use-puzzle";

interface PuzzleViewProps {
  puzzle: Posed;
  /** Otherwise the theme would give the answer away, and waits for it. */
  isThemeKnown: boolean;
  onNext(): void;
}

/** Ratings are written as years are, with no separator. */
const formatRating = (rating: number): string => String(rating).replace("-", "−");

function Ratings({ puzzle, marking }: { puzzle: Posed; marking?: Marking }): ReactNode {
  if (!("you" in puzzle)) return null;
  const { rating, provisional } = marking ?? puzzle.you;
  const change = marking?.change ?? null;
  return (
    <>
      <dl className="figures justify-around">
        <div>
          <dt>{t("puzzle.ownRating")}</dt>
          <dd>
            <span>{formatRating(rating)}</span>
            {change !== null && (
              <small className="ml-2 text-xl">{change < 0 ? formatRating(change) : `+${change}`}</small>
            )}
          </dd>
        </div>
        <div>
          <dt>{t("puzzle.puzzleRating")}</dt>
          <dd>{formatRating(puzzle.rating)}</dd>
        </div>
      </dl>
      {provisional && <p className="note m-0 pb-1.5">{t("puzzle.provisional")}</p>}
    </>
  );
}

function InGame({
  start,
  gameId,
  played,
  ending,
  index,
}: { start: Position } & NonNullable<OwnMistake["puzzle"]>): ReactNode {
  return (
    <p className="m-0 flex flex-wrap items-center justify-between gap-2">
      <span>{t("puzzle.inGame", { run: describeRun(afterRun(viewOf(start), played).taken) })}</span>
      <a href={reviewPath({ id: gameId, ending, index: index ?? undefined })} className="button">
        {t("puzzle.reviewGame")}
      </a>
    </p>
  );
}

/** One puzzle, from its first card to its answer. Give it a new key for another. */
export function PuzzleView({ puzzle, isThemeKnown, onNext }: PuzzleViewProps): ReactNode {
  const [start] = useState(() => replayFrom(puzzleStart(parsePuzzle(puzzle))));
  const [trial, { replay: tried, message }] = useTrial(start.step);
  // Once it is marked, the cards go back to the start to show the runs.
  const [answered, setAnswered] = useState<string>();
  const run = answered ?? tried.log;
  const [marking, setMarking] = useState<Marking>();
  const sending = useAction();
  const isOpen = !marking && !sending.isBusy;
  const { position } = start.step;
  const miss = marking?.miss && { ...marking.miss, reason: reasonFor(viewOf(position), run, marking.miss.better) };

  const stop = (): void =>
    void sending.run(async () => {
      const { id: as } = await getAccount().becomePlayer();
      const input = { as, params: { id: puzzle.id }, body: { moves: run } };
      setMarking(await request("POST /api/puzzles/{id}/attempts", input));
      setAnswered(run);
      trial.begin();
    });
  const onStop = useEffectEvent(stop);
  useEffect(() => trial.onMessage(({ message: { code } }) => code === "stopped" && onStop()), [trial]);
  useKeys(isOpen ? { ...boardKeys(trial), space: undefined } : { n: marking && onNext });

  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => void (marking && verdict.current!.scrollIntoView({ block: "nearest" })), [marking]);

  function commentary(): string {
    if (miss) return sentences(t("puzzle.miss", { lost: inTenths(miss.lost) }), explainReason(miss.reason));
    if (marking) return t("puzzle.praise", { cards: run.length });
    if (message.code !== "opened" && message.code !== "stopped" && message.code !== "moved")
      return describeBoardRemark(tried.step.position, message);
    if (run === "") return sentences("gameId" in puzzle && t("puzzle.metInGame"), t("puzzle.instructions"));
    if (cardsLeft(tried.step.position) === 0) return t("puzzle.cleared");
    return t(playableColumns(tried.step.position).length > 0 ? "puzzle.soFar" : "puzzle.atEnd", { cards: run.length });
  }

  return (
    <>
      <InsetTable
        label={t("puzzle.board")}
        session={trial}
        strip={<CountingStrip counts={viewOf(position).unseen} />}
        viewOf={puzzleView}
        marksOf={() => ({ pointAt: marking && movesOf(miss?.better ?? run), played: miss ? movesOf(run) : [] })}
        isLocked={!isOpen}
      />
      <div
        ref={verdict}
        className="panel commentary"
        data-judgement={marking && (marking.solved ? "solved" : "mistake")}
      >
        <h2>{marking ? (marking.solved ? t("puzzle.solved") : t("puzzle.missed")) : t("puzzle.task")}</h2>
        <p role="status">{commentary()}</p>
      </div>
      {marking ? (
        <DeliberateButton className="button primary" autoFocus onClick={onNext}>
          {t("puzzle.next")}
        </DeliberateButton>
      ) : (
        <div className="flex gap-2">
          <button type="button" className="button" disabled={run === "" || !isOpen} onClick={() => trial.move("u")}>
            {t("puzzle.undo")}
          </button>
          <DeliberateButton
            isMeant={message.code !== "opened"}
            className={`button grow ${run === "" ? "" : "primary"}`}
            onClick={stop}
          >
            {run === "" ? t("puzzle.drawAtOnce") : t("puzzle.stop")}
          </DeliberateButton>
        </div>
      )}
      {miss && <RunKey position={position} played={run} better={miss.better} />}
      {marking && "gameId" in puzzle && <InGame start={position} {...puzzle} />}
      <Ratings puzzle={puzzle} marking={marking} />
      {(marking || isThemeKnown) && (
        <div className="panel">
          <h3>{t(`themeNames.${puzzle.theme}`)}</h3>
          <p className="m-0">{t(`themeLessons.${puzzle.theme}`)}</p>
        </div>
      )}
    </>
  );
}
