import type { ReactNode } from "react";
import { Rich } from "../ui/rich";

const LINKS = {
  guide: "/how-to-play",
  daily: "/daily",
  research: "/research",
  stats: "/stats",
  account: "/account",
  developers: "/developers",
  privacy: "/privacy",
};

interface ProseProps {
  title: string;
  paragraphs?: string[];
  points?: string[];
}

/** A section of plain reading. */
export function Prose({ title, paragraphs = [], points }: ProseProps): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>
          <Rich text={paragraph} links={LINKS} />
        </p>
      ))}
      {points && (
        <ul className="grid list-disc gap-2 pl-5">
          {points.map((point) => (
            <li key={point}>
              <Rich text={point} links={LINKS} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
