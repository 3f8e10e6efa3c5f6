"use client";

import { type ReactNode, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { watchReleases } from "@/lib/client/offline/releases";
import { t } from "@/lib/messages/table";
import { Icon } from "../ui/icon";

/** Installing the cache waits for this, so as not to compete with the first deal. */
const SETTLE_MS = 2000;

/** Only at the table, where a reload loses nothing typed, and only if the game would survive it. */
function reloadIfUnnoticed(): void {
  const { library, sync } = getClient();
  if (document.hidden && document.querySelector(".table-layout") && (library.isStoring || sync.waiting().length === 0))
    location.reload();
}

/** On every page: keeps games flowing to the server, and brings in a new release without interrupting play. */
export function ReleaseNotice(): ReactNode {
  const [isShown, setShown] = useState(false);

  useEffect(() => {
    getClient();
    if (process.env.NODE_ENV !== "production") return;
    const timer = setTimeout(watchReleases, SETTLE_MS, () => {
      setShown(true);
      addEventListener("visibilitychange", reloadIfUnnoticed);
      reloadIfUnnoticed();
    });
    return () => clearTimeout(timer);
  }, []);

  if (!isShown) return null;
  return (
    <aside aria-label={t("release.label")} className="top-notice z-50">
      <span role="alert">{t("release.ready")}</span>
      <button type="button" className="button primary min-h-9" onClick={() => location.reload()}>
        {t("release.update")}
      </button>
      <button type="button" className="icon-button" aria-label={t("release.later")} onClick={() => setShown(false)}>
        <Icon name="close" />
      </button>
    </aside>
  );
}
