"use client";

import { Settings } from "lucide-react";
import { type ReactNode, useState } from "react";
import { settingsText } from "@/lib/messages/site";
import { SettingsDialog } from "./settings-dialog";

export function SettingsButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="icon-button" aria-label={settingsText.title} onClick={() => setOpen(true)}>
        <Settings className="size-6" />
      </button>
      {isOpen && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
