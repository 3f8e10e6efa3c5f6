"use client";

import type { ReactNode } from "react";
import type { ChallengeList } from "@/lib/api/challenges";
import { HOLES } from "@/lib/engine/round";
import { words } from "@/lib/messages/words";
import { Loaded } from "../data/loaded";
import { useOwnAnswer } from "../data/use-own-answer";
import { Row } from "../games/game-rows";
import { ScoreTile } from "../ui/score-tile";
import { challengePath } from "./paths";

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
              finished === null ? words.listText.received(sender.name, sender.total) : words.listText.sent(finished)
            }
            details={[
              fresh > 0 && words.listText.fresh(fresh),
              words.challengeText.cards(cards),
              words.formatDay(joinedAt),
            ]}
            href={challengePath(id)}
            action={yourTotal === null ? words.listText.toPlay : words.listText.open}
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
      <p>{words.listText.none}</p>
      <Loaded answer={answer.isNobody ? { ...answer, data: { challenges: [], news: [] } } : answer}>
        {(list) =>
          list.challenges.length > 0 ? (
            <Rows {...list} />
          ) : (
            <a href="/" className="button primary">
              {words.listText.play}
            </a>
          )
        }
      </Loaded>
    </>
  );
}
