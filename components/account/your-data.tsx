// The ways to leave: signing out, clearing the device, and deleting everything.
import { type ReactNode, useState } from "react";
import { getAccount, type Unsent } from "@/lib/client/account";
import { getClient } from "@/lib/client/client";
import { isPlayed } from "@/lib/client/games/saved-game";
import { askToClear, askToDelete, askToSignOut } from "@/lib/messages/account";
import { t } from "@/lib/messages/t";
import { useAction } from "../data/use-action";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { useGames, useSyncState } from "../ui/use-client";

async function signOut(): Promise<string> {
  await getAccount().signOut();
  return t("signOut.done");
}

export function SignOut(): ReactNode {
  const { run, isBusy } = useAction();
  const [unsent, setUnsent] = useState<Unsent | null>(null);

  async function signOutUnlessUnsent(): Promise<string | void> {
    const games = await getAccount().unsentAfterSaving();
    if (games.own + games.setAside === 0) return signOut();
    setUnsent(games);
  }

  return (
    <>
      <button type="button" className="button" aria-disabled={isBusy} onClick={() => run(signOutUnlessUnsent)}>
        {t("signOut.signOut")}
      </button>
      {unsent && (
        <ConfirmDialog {...askToSignOut(unsent)} onConfirm={() => run(signOut)} onClose={() => setUnsent(null)} />
      )}
    </>
  );
}

interface RemovalProps {
  label: string;
  question: { title: string; about: string; confirm: string };
  remove(): Promise<void>;
  done: string;
}

function Removal({ label, question, remove, done }: RemovalProps): ReactNode {
  const [isConfirming, setConfirming] = useState(false);
  const { run } = useAction();
  return (
    <>
      <button type="button" className="button danger" onClick={() => setConfirming(true)}>
        {label}
      </button>
      {isConfirming && (
        <ConfirmDialog
          {...question}
          onConfirm={() => run(() => remove().then(() => done))}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

export function YourData({ backupDays }: { backupDays: number | null }): ReactNode {
  const { player } = useSyncState();
  const games = [...useGames().values()];
  const owner = getClient().sync.ownership.owner();
  const { setAside } = getAccount().unsent();
  const isHeld = owner !== null || setAside > 0 || games.some(isPlayed);
  const hasAccount = owner?.isGuest === false && !owner.left;

  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{t("data.title")}</h2>
      {!isHeld && <p className="m-0">{t("data.nothingHeld")}</p>}
      {setAside > 0 && <p className="m-0">{t("data.setAside", { games: setAside })}</p>}
      {player && (
        <a href="/api/me/export" download className="button">
          {t("data.download")}
        </a>
      )}
      {hasAccount && !player && <SignOut />}
      {isHeld && !hasAccount && (
        <Removal
          label={t("data.clearDevice")}
          question={askToClear(owner, setAside)}
          remove={() => getAccount().signOut()}
          done={t("data.cleared")}
        />
      )}
      {player && (
        <Removal
          label={player.isGuest ? t("data.deleteGames") : t("data.deleteAccount")}
          question={askToDelete(setAside)}
          remove={() => getAccount().deleteEverything(player.id)}
          done={player.isGuest ? t("data.gamesDeleted") : t("data.accountDeleted")}
        />
      )}
      <p className="note m-0">{backupDays === null ? t("data.noBackups") : t("data.backups", { days: backupDays })}</p>
    </section>
  );
}
