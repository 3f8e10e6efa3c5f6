import { type ReactNode, useEffect, useId, useState } from "react";
import { t } from "@/lib/messages/t";

/** A tap that was meant for the cards must not press a button that has only just appeared. */
const DEAF_MS = 400;

/** How much a result is celebrated. */
export type Cheer = "perfect" | "won" | "other";

interface ResultProps {
  outcome: Cheer;
  headline: string;
  /** Read out with the headline, when the result takes the focus. */
  summary: ReactNode;
  children: ReactNode;
}

/** What a game came to, beside the cards. It is not modal: Undo stays within reach. */
export function Result({ outcome, headline, summary, children }: ResultProps): ReactNode {
  const id = useId();
  const [isListening, setListening] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setListening, DEAF_MS, true);
    return () => clearTimeout(timer);
  }, []);

  return (
    <section
      className="result"
      aria-label={t("ending.label")}
      aria-describedby={`${id}-headline ${id}-summary`}
      tabIndex={-1}
      data-takes-focus
      data-outcome={outcome}
      data-listening={isListening || undefined}
    >
      <h2 id={`${id}-headline`}>{headline}</h2>
      <div id={`${id}-summary`}>{summary}</div>
      {children}
    </section>
  );
}
