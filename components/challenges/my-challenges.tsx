"use client";

import type { ReactNode } from "react";
import type { ChallengeList } from "@/lib/api/challenges";
import { HOLES } from "@/lib/engine/round";
import { cardsName, friendName } from "@/lib/messages/challenges";
import { formatDay } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useOwnAnswer } from "../data/use-own-answer";
import { Row } from "../records/game-rows";
import { ScoreTile } from "../ui/score-tile";
import { challengePath } from "@/lib/client/challenge-paths";

function Rows({ challenges, news }: ChallengeList): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-2">
      {challenges.map(({ id, sender, yourTotal, finished, joinedAt, ...cards }) => {
        const fresh = news.filter(({ challenge }) => challenge === id).length;
        return (
          <Row
            key={id}
            id={id}
            badge={<ScoreTile score={yourTotal} holes={cards.course ? HOLES : 1} />}
            headline={
              finished === null
                ? t("challengeList.received", { name: friendName(sender.name), score: sender.total })
                : t("challengeList.sent", { finished })
            }
            details={[fresh > 0 && t("challengeList.fresh", { count: fresh }), cardsName(cards), formatDay(joinedAt)]}
            href={challengePath(id)}
            action={yourTotal === null ? t("challengeList.toPlay") : t("challengeList.open")}
          />
        );
      })}
    </ul>
  );
}

export function MyChallenges(): ReactNode {
  const answer = useOwnAnswer("GET /api/challenges", {});
  return (
    <>
      <p>{t("challengeList.none")}</p>
      <Loaded answer={answer.isNobody ? { ...answer, data: { challenges: [], news: [] } } : answer}>
        {(list) =>
          list.challenges.length > 0 ? (
            <Rows {...list} />
          ) : (
            <a href="/" className="button primary">
              {t("challengeList.play")}
            </a>
          )
        }
      </Loaded>
    </>
  );
}
