import type { ReactNode } from "react";
import { keysUnder, t } from "@/lib/messages/t";
import { Rich } from "../ui/rich";

export const LINKS = {
  guide: "/how-to-play",
  daily: "/daily",
  research: "/research",
  stats: "/stats",
  account: "/account",
  developers: "/developers",
  privacy: "/privacy",
};

/** A section of plain reading. */
export function Prose({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h2>{title}</h2>
      <p>{children}</p>
    </section>
  );
}

/** A section that is a list of points. */
export function Points({ name }: { name: "about.promises" | `privacy.${"kept" | "seen" | "removal"}` }): ReactNode {
  return (
    <section>
      <h2>{t(`${name}.title`)}</h2>
      <ul className="grid list-disc gap-2 pl-5">
        {keysUnder(`${name}.points`).map((point) => (
          <li key={point}>
            <Rich id={point} links={LINKS} />
          </li>
        ))}
      </ul>
    </section>
  );
}
