import { type ReactNode, useState } from "react";
import { deleteEverything } from "@/lib/client/account";
import type { Identity } from "@/lib/client/games/ownership";
import { dataText as text } from "@/lib/messages/account";
import { useAction } from "../data/use-action";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { useGames } from "../ui/use-client";

export function YourData({ player, backupDays }: { player: Identity | null; backupDays: number | null }): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const { run, report } = useAction();
  const isHeld = useGames().size > 0 || player !== null;

  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{text.title}</h2>
      {!isHeld && <p className="m-0">{text.nothingHeld}</p>}
      {player && (
        <a href="/api/me/export" download className="button">
          {text.download}
        </a>
      )}
      {isHeld && (
        <button type="button" className="button danger" onClick={() => setConfirming(true)}>
          {!player ? text.clearDevice : player.isGuest ? text.deleteGames : text.deleteAccount}
        </button>
      )}
      <p className="note m-0">{text.backups(backupDays)}</p>
      {report}
      {isConfirming && (
        <ConfirmDialog
          title={text.question}
          about={player ? text.aboutDeleting : text.aboutClearing}
          confirm={text.confirm}
          onConfirm={() => run(deleteEverything)}
          onClose={() => setConfirming(false)}
        />
      )}
    </section>
  );
}
