import type { ReactNode } from "react";
import { contactText as text } from "@/lib/messages/about";
import { Rich } from "../ui/rich";

/** `address` is GOLF_CONTACT. */
export function Contact({ address }: { address: string | null }): ReactNode {
  const link = address && <a href={/^https?:/i.test(address) ? address : `mailto:${address}`}>{address}</a>;
  return (
    <section>
      <h2>{text.title}</h2>
      <p className="wrap-anywhere">{link ? <Rich text={text.given} slots={{ address: link }} /> : text.none}</p>
    </section>
  );
}
