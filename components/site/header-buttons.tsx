"use client";

import { Menu, Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "@/lib/messages/table";
import { Modal } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";

const SettingsDialog = onDemand(async () => (await import("../settings/settings-dialog")).SettingsDialog);

/** Settings and the menu. `children` are the menu's links. */
export function HeaderButtons({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<"settings" | "menu" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div className="flex">
      <button type="button" className="icon-button" aria-label={t("site.settings")} onClick={() => setOpen("settings")}>
        <Settings className="size-6" />
      </button>
      <button type="button" className="icon-button" aria-label={t("site.menu")} onClick={() => setOpen("menu")}>
        <Menu className="size-6" />
      </button>
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "menu" && (
        <Modal className="site-menu" aria-label={t("site.menu")} onClose={close}>
          {/* Closed on leaving, or Back would restore the page with its menu open. */}
          <nav aria-label={t("site.allPages")} onClick={() => setTimeout(close)}>
            {children}
          </nav>
        </Modal>
      )}
    </div>
  );
}
