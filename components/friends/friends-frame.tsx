import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { PageFrame } from "../site/page-frame";

/** The first page of each way to play with friends, with links to the others. */
export function FriendsFrame({
  way,
  children,
}: {
  way: keyof typeof words.friendsText.ways;
  children: ReactNode;
}): ReactNode {
  return (
    <PageFrame title={words.friendsText.title} path="/clubs">
      <nav aria-label={words.friendsText.waysLabel} className="segmented mb-5 max-w-md bg-surface">
        {Object.entries(words.friendsText.ways).map(([href, name]) => (
          <a key={href} href={href} aria-current={href === way ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {children}
    </PageFrame>
  );
}
