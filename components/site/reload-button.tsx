"use client";

import { type ReactNode, useEffect } from "react";
import { t } from "@/lib/messages/table";

const reload = (): void => location.reload();

/** Asks for the page again when it is pressed, or when the connection comes back. */
export function ReloadButton(): ReactNode {
  useEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return (
    <button type="button" className="button primary" onClick={reload}>
      {t("site.tryAgain")}
    </button>
  );
}
