import { type FormEvent, type MouseEvent, type ReactNode, useState } from "react";
import type { PoolSummary } from "@/lib/api/admin";
import { DEALS_PER_LEVEL, DEFAULT_POOL_SIZE, MAX_POOL_SIZE, MIN_POOL_SIZE } from "@/lib/api/limits";
import { request } from "@/lib/client/api/request";
import { DIFFICULTIES, LEVELS } from "@/lib/engine/deal";
import { ruleName } from "@/lib/messages/cards";
import { formatScore } from "@/lib/messages/formats";
import { useAction } from "../data/use-action";
import { PoolChecker } from "./pool-checker";

const ENDINGS: Record<string, string> = {
  done: "The last reseed is done.",
  cancelled: "The last reseed was cancelled.",
  failed: "The last reseed failed. The server's log says why.",
};

export const isReseeding = ({ reseed }: PoolSummary): boolean => reseed !== null && !(reseed.status in ENDINGS);

/** A small pool is reseeded between the clicks of a double click. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

function age(time: string): string {
  const minutes = Math.max(0, (Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return "just now";
  const [size, unit] =
    minutes < 60 ? [1, "minute" as const] : minutes < 1440 ? [60, "hour" as const] : [1440, "day" as const];
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(minutes / size), unit);
}

function BestScores({ scores }: { scores: PoolSummary["bestScores"] }): ReactNode {
  const most = Math.max(1, ...scores.map(({ count }) => count));
  const label = scores.map(({ score, count }) => `${count} at ${formatScore(score)}`).join(", ");
  const lowest = Math.min(0, ...scores.map(({ score }) => score));
  const bars = Array.from({ length: 1 - lowest }, (_, index) => lowest + index).map(
    (score) => scores.find((bar) => bar.score === score) ?? { score, count: 0 },
  );
  return (
    <div>
      <div className="eyebrow mb-1">Shuffles by best score</div>
      <div role="img" aria-label={label} className="flex items-end gap-0.5 text-center text-xs text-muted">
        {bars.map(({ score, count }) => (
          <div key={score} className="min-w-0 flex-1 whitespace-nowrap" title={`${count} at ${formatScore(score)}`}>
            <div className="min-h-px rounded-t bg-accent" style={{ height: `${(3 * count) / most}rem` }} />
            {formatScore(score)}
          </div>
        ))}
      </div>
    </div>
  );
}

export function PoolPanel({ pool }: { pool: PoolSummary }): ReactNode {
  const { rules, size, seededAt, difficulties, levels, bestScores, reseed } = pool;
  const isShort = LEVELS.some((level) => levels[level] < DEALS_PER_LEVEL);
  const grades = DIFFICULTIES.map((grade) => `${difficulties[grade].toLocaleString("en")} ${grade}`).join(", ");
  const action = useAction();
  const running = isReseeding(pool) ? reseed : null;

  // From the start of a reseed until the pool's summary shows it, the form must not offer another.
  const [startedAfter, setStartedAfter] = useState<{ id?: string } | null>(null);
  const isTaken = action.isBusy || running !== null || (startedAfter !== null && startedAfter.id === reseed?.id);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isTaken) return;
    const size = Number(new FormData(event.currentTarget).get("size"));
    void action.run(async () => {
      await request("POST /api/admin/reseeds", { body: { rules, size } });
      setStartedAfter({ id: reseed?.id });
    });
  }

  const cancel = (id: string): Promise<void> =>
    action.run(() => request("POST /api/admin/reseeds/{id}/cancel", { params: { id } }));

  return (
    <section aria-label={`${ruleName(rules)} pool`} className="panel grid content-start gap-4">
      <div>
        <h3 className="m-0">{ruleName(rules)}</h3>
        <div className="note">
          {size.toLocaleString("en")} shuffles, {seededAt ? `seeded ${age(seededAt)}` : "still being filled"}
        </div>
      </div>
      <dl className="figures justify-between [--figure-size:1.75rem]">
        {LEVELS.map((level) => (
          <div key={level}>
            <dt>{level}</dt>
            <dd>{levels[level]}</dd>
          </div>
        ))}
      </dl>
      <div className="note">
        {`The levels hold built deals${isShort ? `, and grow to ${DEALS_PER_LEVEL} as players ask` : ""}. Shuffles by grade: ${grades}.`}
      </div>
      <BestScores scores={bestScores} />
      <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-end gap-2">
        <label className="field">
          New size
          <input
            name="size"
            type="number"
            required
            min={MIN_POOL_SIZE}
            max={MAX_POOL_SIZE}
            defaultValue={seededAt ? size : DEFAULT_POOL_SIZE}
            disabled={running !== null}
          />
        </label>
        <button className="button primary" aria-disabled={isTaken} onClick={ignoreSecondClick}>
          Reseed
        </button>
        {running && (
          <>
            <progress aria-label="Reseed" className="self-center" value={running.found} max={running.size} />
            <button type="button" className="button danger" onClick={(event) => event.detail > 1 || cancel(running.id)}>
              Cancel
            </button>
          </>
        )}
        <div className="note col-span-2 empty:hidden">
          <span role="status">{running ? "Reseeding. " : reseed && ENDINGS[reseed.status]}</span>
          {running && `${running.found.toLocaleString("en")} of ${running.size.toLocaleString("en")} shuffles found.`}
        </div>
      </form>
      <PoolChecker key={seededAt} pool={pool} />
    </section>
  );
}
