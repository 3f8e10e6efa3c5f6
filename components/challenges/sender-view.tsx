import { type ReactNode, useEffect, useState } from "react";
import type { Challenge } from "@/lib/api/challenges";
import { request } from "@/lib/client/api/request";
import { HOLES } from "@/lib/engine/round";
import { challengeMessage, describeHelp } from "@/lib/messages/challenges";
import { nameAmong } from "@/lib/messages/people";
import { t, texts } from "@/lib/messages/t";
import { leaveFor } from "../data/use-action";
import { useConfirmed } from "../data/use-confirmed";
import { Invite } from "../friends/invite";
import { NicknameForm } from "../friends/nickname-form";
import { ReportName } from "../friends/report-name";
import { ScoreTile } from "../ui/score-tile";
import { Comparison, Replays } from "./comparison";
import { challengePath } from "@/lib/client/challenge-paths";
import { ScoreToBeat } from "./score-to-beat";

/** Who has taken the player's own challenge, and how each of them compares. */
export function SenderView({ challenge }: { challenge: Challenge }): ReactNode {
  const { id, sender, course } = challenge;
  const { button, report } = useConfirmed();
  const takers = challenge.takers.map((taker) => ({ ...taker, name: nameAmong(challenge.takers, taker) }));
  const finished = takers.flatMap(({ result, ...taker }) => (result ? { ...taker, result } : []));
  const [chosen, choose] = useState<string>();
  const shown =
    finished.find((taker) => taker.id === chosen) ?? finished.findLast(({ isNews }) => isNews) ?? finished.at(-1);
  // Once one is on show, a later result does not take its place.
  if (shown && shown.id !== chosen) choose(shown.id);

  const news = finished.flatMap((taker) => (taker.isNews ? taker.id : [])).join();
  useEffect(() => {
    // If this fails they stay news, which does no harm.
    if (news) request("POST /api/challenges/seen", { body: { entries: news.split(",") } }).catch(() => {});
  }, [news]);

  const withdraw = (): Promise<void> =>
    request("DELETE /api/challenges/{id}", { params: { id } }).then(() =>
      leaveFor("/challenges", "replace", t("challenge.withdrawn")),
    );
  const pair = shown && { cards: challenge, yours: sender.result, theirs: shown.result, name: shown.name };
  return (
    <>
      <div className="two-stacks">
        <div>{pair ? <Comparison key={shown.id} {...pair} /> : <ScoreToBeat challenge={challenge} />}</div>
        <section className="panel">
          <h2 className="text-[1.6rem]">{t("challenge.takers")}</h2>
          {takers.length === 0 ? (
            <p className="note">{t("challenge.nobody")}</p>
          ) : (
            <ul className="club-list">
              {takers.map(({ id, name, result }) => (
                <li key={id} aria-current={id === shown?.id || undefined}>
                  <div className="min-w-0 flex-1">
                    <span id={id} className="name">
                      {name}
                    </span>
                    <div className="note">{result ? describeHelp(result) : t("challenge.unfinished")}</div>
                  </div>
                  {result && finished.length > 1 && (
                    <button
                      type="button"
                      className="aside-link"
                      aria-describedby={id}
                      aria-pressed={id === shown?.id}
                      onClick={() => {
                        choose(id);
                        scrollTo(0, 0);
                      }}
                    >
                      {t("challenge.show")}
                    </button>
                  )}
                  <ScoreTile score={result?.total ?? null} holes={course ? HOLES : 1} />
                </li>
              ))}
            </ul>
          )}
          <ReportName players={challenge.takers} place={{ challenge: id }} />
        </section>
      </div>
      {pair && <Replays key={shown.id} {...pair} />}
      <section className="panel mx-auto mt-5 grid max-w-xl grid-cols-1 gap-3">
        <h2 className="m-0 text-[1.6rem]">{t("challenge.send")}</h2>
        {sender.name === null && <NicknameForm />}
        <Invite path={challengePath(id)} message={challengeMessage(challenge, sender.result)} isPrimary={!pair} />
        {button(texts("challenge.withdraw"), withdraw, "button danger")}
        {report}
      </section>
    </>
  );
}
