"use client";

import type { ReactNode } from "react";
import { hasStatus } from "@/lib/client/api/request";
import { cardsName, challengeHeading } from "@/lib/messages/challenges";
import { t } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { useKept } from "../data/use-own-answer";
import { PageFrame } from "../site/page-frame";
import { NoChallenge } from "./no-challenge";
import { SenderView } from "./sender-view";
import { TakerView } from "./taker-view";

const everyFewSeconds = (): number => 10_000;

export function ChallengePage({ id }: { id: string }): ReactNode {
  const answer = useAnswer("GET /api/challenges/{id}", { params: { id } }, everyFewSeconds);
  // Taking it makes a visitor a player, which asks afresh.
  const challenge = useKept(answer.data);
  if (hasStatus(answer.error, 404)) return <NoChallenge />;
  return (
    <PageFrame
      title={challenge ? challengeHeading(challenge.sender.name, challenge.sender.isYou) : t("challenge.title")}
      lead={challenge && cardsName(challenge)}
    >
      <Loaded answer={{ ...answer, data: challenge }}>
        {(challenge) =>
          challenge.sender.isYou ? <SenderView challenge={challenge} /> : <TakerView challenge={challenge} />
        }
      </Loaded>
    </PageFrame>
  );
}
