import type { ReactNode } from "react";
import { matchText as text } from "@/lib/messages/match";
import { Rich } from "../ui/rich";

export function HowItWorks(): ReactNode {
  return (
    <section className="panel">
      <h2 className="text-2xl">{text.howItWorks}</h2>
      <ul className="grid list-disc gap-2 pl-5">
        {text.points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <p>
        <Rich text={text.guide} links={{ guide: "/how-to-play" }} />
      </p>
    </section>
  );
}
