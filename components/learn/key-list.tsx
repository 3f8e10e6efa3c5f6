import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";

export function KeyList({ keys: listed = words.keyText.keys }: { keys?: string[][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(50%)_minmax(0,1fr)] items-baseline gap-x-4 gap-y-1.5">
      {listed.map(([keys, action]) => (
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
