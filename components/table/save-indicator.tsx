import { Check, CloudOff, RefreshCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Client } from "@/lib/client/client";
import { saveStatus } from "@/lib/client/games/save-status";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { useReadable } from "../ui/use-readable";

const ICONS = { Saved: Check, Saving: RefreshCw, "On this device only": CloudOff, "Not saved": TriangleAlert };

interface SaveIndicatorProps {
  client: Client;
  game: SavedGame;
  onExplain(detail: string): void;
}

export function SaveIndicator({ client: { sync, library }, game, onExplain }: SaveIndicatorProps): ReactNode {
  const status = saveStatus(game, useReadable(sync.state, sync.state.get()), library.isStoring);
  if (!status) return null;
  const Icon = ICONS[status.label];
  return (
    <button type="button" className="save-indicator" title={status.detail} onClick={() => onExplain(status.detail)}>
      <Icon size={14} />
      {status.label}
    </button>
  );
}
