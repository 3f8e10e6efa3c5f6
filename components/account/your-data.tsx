import { type ReactNode, useState } from "react";
import { deleteEverything } from "@/lib/client/account";
import type { Identity } from "@/lib/client/games/ownership";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { useAction } from "../ui/use-action";
import { useGames } from "../ui/use-client";

export function YourData({ player }: { player: Identity | null }): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const { run, report } = useAction();
  const isHeld = useGames().size > 0 || player !== null;

  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">Your data</h2>
      {!isHeld && <p className="m-0">Nothing about you is held, here or on the server.</p>}
      {player && (
        <a href="/api/me/export" download className="button">
          Download everything as JSON
        </a>
      )}
      {isHeld && (
        <button type="button" className="button danger" onClick={() => setConfirming(true)}>
          {!player ? "Clear this device" : player.isGuest ? "Delete my games" : "Delete my account"}
        </button>
      )}
      {report}
      {isConfirming && (
        <ConfirmDialog
          title="Delete for good?"
          confirm="Delete everything"
          onConfirm={() => run(deleteEverything)}
          onClose={() => setConfirming(false)}
        >
          {player
            ? "Every game, result and streak goes, from the server and from this device."
            : "Every game on this device goes, sent or not."}{" "}
          This cannot be undone.
        </ConfirmDialog>
      )}
    </section>
  );
}
