import type { ReactNode } from "react";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { t, texts } from "@/lib/messages/t";
import { PageFrame } from "../site/page-frame";

/** The first page of each way to play with friends, with links to the others. */
export function FriendsFrame({ way, children }: { way: NamesUnder<"friends.ways">; children: ReactNode }): ReactNode {
  return (
    <PageFrame title={t("friends.title")} path="/clubs">
      <nav aria-label={t("friends.waysLabel")} className="segmented mb-5 max-w-md bg-surface">
        {Object.entries(texts("friends.ways")).map(([href, name]) => (
          <a key={href} href={href} aria-current={href === way ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {children}
    </PageFrame>
  );
}
