import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { PageFrame } from "../site/page-frame";

export function NoChallenge(): ReactNode {
  return (
    <PageFrame title={words.challengeText.title}>
      <p className="lead">{words.challengeText.missing}</p>
      <a href="/" className="button primary">
        {words.challengeText.playAnother}
      </a>
    </PageFrame>
  );
}
