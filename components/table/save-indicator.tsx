import { Check, CloudOff, RefreshCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Client } from "@/lib/client/client";
import { type SaveStatus, saveStatus } from "@/lib/client/games/save-status";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { t } from "@/lib/messages/table";
import { useReadable } from "../ui/use-readable";
import { describeSaveStatus } from "./wording";

const ICONS = { saved: Check, saving: RefreshCw, "on-device": CloudOff, "not-saved": TriangleAlert };

interface SaveIndicatorProps {
  client: Client;
  game: SavedGame;
  onExplain(status: SaveStatus): void;
}

export function SaveIndicator({ client: { sync, library }, game, onExplain }: SaveIndicatorProps): ReactNode {
  const status = saveStatus(game, useReadable(sync.state, sync.state.get()), library.isStoring);
  if (!status) return null;
  const Icon = ICONS[status.code];
  return (
    <button
      type="button"
      className="save-indicator"
      title={describeSaveStatus(status)}
      onClick={() => onExplain(status)}
    >
      <Icon size={14} />
      <span>{t(`save.labels.${status.code}`)}</span>
    </button>
  );
}
