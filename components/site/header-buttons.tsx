"use client";

import { type ReactNode, useState, useSyncExternalStore } from "react";
import { setFullscreen } from "@/lib/client/fullscreen";
import { setPreferences } from "@/lib/client/preferences";
import { t } from "@/lib/messages/table";
import { Icon } from "../ui/icon";
import { Modal } from "../ui/modal";
import { onDemand } from "../ui/on-demand";
import { never, usePreferences } from "../ui/use-readable";

const SettingsDialog = onDemand(async () => (await import("./settings-dialog")).SettingsDialog);

function TableSwitches(): ReactNode {
  const { sound, fullscreen } = usePreferences();
  const canFill = useSyncExternalStore(
    never,
    () => !!document.fullscreenEnabled,
    () => true,
  );
  const [hasSound, isFull] = [sound === "on", fullscreen === "on"];
  function toggleFullscreen(): void {
    setPreferences({ fullscreen: isFull ? "off" : "on" });
    setFullscreen(!isFull);
  }
  return (
    <>
      {canFill && (
        <button
          type="button"
          className="icon-button"
          aria-label={t("site.fullscreen")}
          aria-pressed={isFull}
          onClick={toggleFullscreen}
        >
          <Icon name={isFull ? "shrink" : "grow"} size={20} />
        </button>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={t("site.sound")}
        aria-pressed={hasSound}
        onClick={() => setPreferences({ sound: hasSound ? "off" : "on" })}
      >
        <Icon name={hasSound ? "sound" : "silent"} />
      </button>
    </>
  );
}

/** Settings and the menu. `children` are the menu's links. */
export function HeaderButtons({ isOverTable, children }: { isOverTable: boolean; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState<"settings" | "menu" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div className="flex">
      {isOverTable && <TableSwitches />}
      <button type="button" className="icon-button" aria-label={t("site.settings")} onClick={() => setOpen("settings")}>
        <Icon name="settings" />
      </button>
      <button type="button" className="icon-button" aria-label={t("site.menu")} onClick={() => setOpen("menu")}>
        <Icon name="menu" />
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
