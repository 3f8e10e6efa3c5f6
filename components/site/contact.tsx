import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { Rich } from "../ui/rich";

/** `address` is GOLF_CONTACT. */
export function Contact({ address }: { address: string | null }): ReactNode {
  const link = address && <a href={/^https?:/i.test(address) ? address : `mailto:${address}`}>{address}</a>;
  return (
    <section>
      <h2>{words.contactText.title}</h2>
      <p className="wrap-anywhere">
        {link ? <Rich text={words.contactText.given} slots={{ address: link }} /> : words.contactText.none}
      </p>
    </section>
  );
}
