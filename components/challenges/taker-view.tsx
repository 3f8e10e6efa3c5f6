import { type ReactNode, useState } from "react";
import type { Challenge } from "@/lib/api/challenges";
import { hasStatus, request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { preferences } from "@/lib/client/preferences";
import { freshDeal, RELAXED } from "@/lib/client/table/fresh-deal";
import { presentChoice } from "@/lib/client/table/path";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { leaveFor } from "../data/use-action";
import { introduce, NicknameField } from "../friends/nickname-form";
import { Rich } from "../ui/rich";
import { Comparison, Replays } from "./comparison";
import { cardsPath, layoutPath } from "@/lib/client/challenge-paths";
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

/** A challenge as anyone but its sender sees it: before taking it, while playing it, and after. */
export function TakerView({ challenge }: { challenge: Challenge }): ReactNode {
  const { sender, course } = challenge;
  const you = challenge.takers.at(0);
  if (you?.result) {
    const pair = {
      cards: challenge,
      yours: you.result,
      theirs: sender.result,
      name: sender.name ?? t("challenge.sender"),
    };
    return (
      <>
        <div className="mx-auto grid max-w-xl grid-cols-1 gap-3">
          <Comparison {...pair} />
          {you.result.endedAt < you.joinedAt && <p className="note m-0">{t("challenge.playedBefore")}</p>}
          <ActionForm submit={t("challenge.sendBack")} isPrimary action={() => dealAnother(challenge.rules)} />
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
        {you ? (
          <>
            <p>{t("challenge.accepted", { isRound: course !== null })}</p>
            <a href={cardsPath(challenge)} className="button primary w-full">
              {t("challenge.play")}
            </a>
          </>
        ) : (
          <AcceptForm challenge={challenge} />
        )}
        <p className="note">{t("challenge.terms", { isRound: course !== null })}</p>
        <p className="note">
          <Rich id="challenge.howTo" links={{ guide: "/how-to-play" }} />
        </p>
      </section>
    </div>
  );
}
