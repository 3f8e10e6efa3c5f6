import { type ReactNode, useEffect, useState } from "react";
import { installation } from "@/lib/client/install";
import { browserStorage } from "@/lib/client/storage";
import { t } from "@/lib/messages/t";
import { useReadable } from "../../ui/use-readable";

const OFFERED_KEY = "install-offered";

/** Shown with one result only, and only in a browser that has said it can install the site. */
export function InstallOffer(): ReactNode {
  const offer = useReadable(installation, null);
  const [isFirst] = useState(() => !browserStorage.read(OFFERED_KEY));
  useEffect(() => {
    if (offer) browserStorage.write(OFFERED_KEY, true);
  }, [offer]);
  if (!offer || !isFirst) return null;

  function install(): void {
    // The browser's own dialog tells the player how it went.
    offer!.prompt?.().catch(() => {});
    installation.set(null);
  }
  return (
    <p className="install-offer">
      <span>{t("daily.installOffer")}</span>
      <button type="button" className="button" onClick={install}>
        {t("daily.install")}
      </button>
    </p>
  );
}
