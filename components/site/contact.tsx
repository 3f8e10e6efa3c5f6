import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { Rich } from "../ui/rich";

/** `address` is GOLF_CONTACT. */
export function Contact({ address }: { address: string | null }): ReactNode {
  const link = address && <a href={/^https?:/i.test(address) ? address : `mailto:${address}`}>{address}</a>;
  return (
    <section>
      <h2>{t("contact.title")}</h2>
      <p className="wrap-anywhere">
        {link ? <Rich id="contact.given" slots={{ address: link }} /> : t("contact.none")}
      </p>
    </section>
  );
}
