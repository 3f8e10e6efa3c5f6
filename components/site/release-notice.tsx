import { type ReactNode, useEffect, useState } from "react";
import { getClient } from "@/lib/client/client";
import { watchReleases } from "@/lib/client/offline/releases";
import { t } from "@/lib/messages/table";
import { Icon } from "../ui/icon";

/** Only at the table, where a reload loses nothing typed, and only if the game would survive it. */
function reloadIfUnnoticed(): void {
  const { library, sync } = getClient();
  if (document.hidden && document.querySelector(".table-layout") && (library.isStoring || sync.waiting().length === 0))
    location.reload();
}

/** Installs the offline cache, and brings in a new release without interrupting play. */
export function ReleaseNotice(): ReactNode {
  const [isShown, setShown] = useState(false);

  useEffect(() => {
    if (process.env.NODE_ENV !== "production") return;
    void watchReleases(() => {
      setShown(true);
      addEventListener("visibilitychange", reloadIfUnnoticed);
      reloadIfUnnoticed();
    });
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
