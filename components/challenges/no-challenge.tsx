import type { ReactNode } from "react";
import { challengeText as text } from "@/lib/messages/challenges";
import { PageFrame } from "../site/page-frame";

export function NoChallenge(): ReactNode {
  return (
    <PageFrame title={text.title}>
      <p className="lead">{text.missing}</p>
      <a href="/" className="button primary">
        {text.playAnother}
      </a>
    </PageFrame>
  );
}
