import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { Rich } from "../ui/rich";

export function HowItWorks(): ReactNode {
  return (
    <section className="panel">
      <h2 className="text-2xl">{words.matchText.howItWorks}</h2>
      <ul className="grid list-disc gap-2 pl-5">
        {words.matchText.points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <p>
        <Rich text={words.matchText.guide} links={{ guide: "/how-to-play" }} />
      </p>
    </section>
  );
}
