import type { ReactNode } from "react";
import { friendsText as text } from "@/lib/messages/friends";
import { PageFrame } from "../site/page-frame";

/** The first page of each way to play with friends, with links to the others. */
export function FriendsFrame({ way, children }: { way: keyof typeof text.ways; children: ReactNode }): ReactNode {
  return (
    <PageFrame title={text.title} path="/clubs">
      <nav aria-label={text.waysLabel} className="segmented mb-5 max-w-md bg-surface">
        {Object.entries(text.ways).map(([href, name]) => (
          <a key={href} href={href} aria-current={href === way ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {children}
    </PageFrame>
  );
}
