import type { ReactNode } from "react";
import { texts } from "@/lib/messages/t";

export function KeyList({ of = "keyboard" }: { of?: "keyboard" | "matchPlay" }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(50%)_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1.5">
      {Object.values(texts(`${of}.keys`)).map(({ keys, action }) => (
        <div key={keys} className="contents">
          <dt>
            <kbd className="box-decoration-clone whitespace-normal">{keys}</kbd>
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
