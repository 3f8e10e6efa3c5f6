import type { ReactNode } from "react";
import { IDLE_LIMIT_MS } from "@/lib/engine/match";
import { t, texts } from "@/lib/messages/t";
import { Rich } from "../ui/rich";

export function HowItWorks(): ReactNode {
  return (
    <section className="panel">
      <h2 className="text-2xl">{t("match.howItWorks")}</h2>
      <ul className="grid list-disc gap-2 pl-5">
        {Object.values(texts("match.points", { idleMinutes: IDLE_LIMIT_MS / 60_000 })).map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <p>
        <Rich id="match.guide" links={{ guide: "/how-to-play" }} />
      </p>
    </section>
  );
}
