import { type ReactNode, useState } from "react";
import type { Challenge } from "@/lib/api/challenges";
import { hasStatus, request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { hasUnsentMoves } from "@/lib/client/games/saved-game";
import { preferences } from "@/lib/client/preferences";
import { freshDeal, RELAXED } from "@/lib/client/table/fresh-deal";
import { presentChoice } from "@/lib/client/table/path";
import type { Rules } from "@/lib/engine/rules";
import { sentences } from "@/lib/messages/formats";
import { isolate } from "@/lib/messages/people";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { leaveFor } from "../data/use-action";
import { introduce, NicknameField } from "../friends/nickname-form";
import { ReportName } from "../friends/report-name";
import { Rich } from "../ui/rich";
import { useGames } from "../ui/use-client";
import { Comparison, Replays } from "./comparison";
import { cardsPath, isPlayedOn, layoutPath } from "@/lib/client/challenge-paths";
import { ScoreToBeat } from "./score-to-beat";

/** `/` opens on the game last played, which is the one just compared. */
async function dealAnother(rules: Rules): Promise<void> {
  const { difficulty } = presentChoice(preferences.get(), getClient().library.all());
  const { layout } = await freshDeal({ rules, difficulty: difficulty === "relaxed" ? RELAXED.level : difficulty });
  await leaveFor(layoutPath(rules, layout));
}

function AcceptForm({ challenge }: { challenge: Challenge }): ReactNode {
  const [isFull, setFull] = useState(false);
  async function accept(fields: Record<string, string>): Promise<void> {
    const input = { as: await introduce(fields), params: { id: challenge.id } };
    const { takers, sender } = await request("POST /api/challenges/{id}/accept", input).catch((failure: unknown) => {
      setFull(hasStatus(failure, 409));
      throw failure;
    });
    if (!sender.isYou && !takers[0].result) await leaveFor(cardsPath(challenge));
  }
  return (
    <>
      <ActionForm submit={t("challenge.accept")} isPrimary action={accept}>
        <NicknameField />
      </ActionForm>
      {isFull && (
        <a href={cardsPath(challenge)} className="button mt-3 w-full">
          {t("challenge.playAnyway")}
        </a>
      )}
    </>
  );
}

function UnderWay({ challenge }: { challenge: Challenge }): ReactNode {
  const isUnsent = [...useGames().values()].some((game) => isPlayedOn(game, challenge) && hasUnsentMoves(game));
  return (
    <>
      <p>{isUnsent ? t("challenge.unsent") : t("challenge.accepted", { isRound: challenge.course !== null })}</p>
      <a href={cardsPath(challenge)} className="button primary w-full">
        {t("challenge.play")}
      </a>
    </>
  );
}

/** A challenge as anyone but its sender sees it: before taking it, while playing it, and after. */
export function TakerView({ challenge }: { challenge: Challenge }): ReactNode {
  const { sender, course } = challenge;
  const you = challenge.takers.at(0);
  const report = <ReportName players={[sender]} place={{ challenge: challenge.id }} />;
  if (you?.result) {
    const pair = {
      cards: challenge,
      yours: you.result,
      theirs: sender.result,
      name: sender.name === null ? t("challenge.sender") : isolate(sender.name),
    };
    return (
      <>
        <div className="mx-auto grid max-w-xl grid-cols-1 gap-3">
          <Comparison {...pair} />
          {you.result.endedAt < you.joinedAt && <p className="note m-0">{t("challenge.playedBefore")}</p>}
          <ActionForm submit={t("challenge.sendBack")} isPrimary action={() => dealAnother(challenge.rules)} />
          {report}
        </div>
        <Replays {...pair} />
      </>
    );
  }
  return (
    <div className="two-stacks">
      <ScoreToBeat challenge={challenge} />
      <section className="panel">
        <h2 className="text-[1.6rem]">{t("challenge.sameCards")}</h2>
        {you ? <UnderWay challenge={challenge} /> : <AcceptForm challenge={challenge} />}
        <p className="note">
          {sentences(t("challenge.terms", { isRound: course !== null }), course !== null && t("challenge.lastHole"))}
        </p>
        <p className="note">
          <Rich id="challenge.howTo" links={{ guide: "/how-to-play" }} />
        </p>
        {report}
      </section>
    </div>
  );
}
