"use client";

import { type ReactNode, useState } from "react";
import { getAccount } from "@/lib/client/account";
import { getClient } from "@/lib/client/client";
import type { Identity } from "@/lib/client/games/ownership";
import type { SyncState } from "@/lib/client/games/sync";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { NicknameForm } from "../friends/nickname-form";
import { useSyncState } from "../ui/use-client";
import { useFragment } from "../ui/use-fragment";
import { Benefits } from "./benefits";
import { Devices, LinkDevice } from "./devices";
import { Passkeys } from "./passkeys";
import { ProfilePanel } from "./profile-panel";
import { SignInPanel } from "./sign-in-panel";
import { YourData } from "./your-data";

interface Site {
  hasMail: boolean;
  backupDays: number | null;
}

/** What keeps every form here from working. */
function obstacleOf({ player, trouble }: SyncState): string | null {
  if (trouble === "unknown-host") return t("failure.unknownHost");
  if (trouble === "cookies-blocked" || (player === null && !navigator.cookieEnabled))
    return t("ownFailures.cookies-blocked");
  return player === undefined && trouble && trouble !== "signed-out" ? t("account.unreachable") : null;
}

function Columns({ main, children }: { main: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <div className="grid grid-cols-1 gap-4">{main}</div>
      <div className="grid grid-cols-1 gap-4">{children}</div>
    </div>
  );
}

function Member({ player, hasMail, backupDays }: Site & { player: Identity }): ReactNode {
  const profile = useAnswer("GET /api/auth/get-session", {});
  const isAdmin = useAnswer("GET /api/me/role", {}).data?.isAdmin;
  const panel = (
    <Loaded answer={profile}>
      {(data) => data?.user.id === player.id && <ProfilePanel user={data.user} hasMail={hasMail} />}
    </Loaded>
  );
  return (
    <Columns main={panel}>
      {isAdmin && (
        <a href="/admin" className="button primary">
          {t("account.admin")}
        </a>
      )}
      <LinkDevice player={player} />
      <NicknameForm className="panel" />
      <Devices />
      <Passkeys />
      <YourData backupDays={backupDays} />
    </Columns>
  );
}

function Visitor({
  hasMail,
  backupDays,
  hadAccount,
  isFromMail,
}: Site & { hadAccount: boolean; isFromMail: boolean }): ReactNode {
  const { player, trouble } = useSyncState();
  const lost = trouble === "signed-out" ? getClient().sync.ownership.owner() : null;
  const isReturning = useFragment() === "sign-in" || hadAccount || isFromMail || lost?.isGuest === false;
  const main = (
    <>
      <SignInPanel hasMail={hasMail} likelier={isReturning ? "in" : "up"} />
      {lost && (
        <ActionForm
          className="panel"
          submit={t("account.newGuest")}
          action={() =>
            getAccount()
              .carryOnAsNewGuest()
              .then(() => t("account.nowNewGuest"))
          }
        >
          <p className="m-0">{lost.isGuest ? t("account.aboutNewGuest") : t("account.aboutOtherPerson")}</p>
        </ActionForm>
      )}
    </>
  );
  return (
    <>
      {lost && <p className="lead">{lost.isGuest ? t("account.guestSignedOut") : t("account.signedOut")}</p>}
      {!lost && !isFromMail && (
        <>
          <p className="lead">{t("account.noAccount")}</p>
          <Benefits />
        </>
      )}
      <Columns main={main}>
        <LinkDevice key={player?.id} player={player ?? null} />
        {player && <NicknameForm className="panel" />}
        {player && <Devices />}
        <YourData backupDays={backupDays} />
      </Columns>
    </>
  );
}

/** Whoever comes by a mailed link has an account, though this browser may not know it. */
export function AccountView({ isFromMail, ...site }: Site & { isFromMail: boolean }): ReactNode {
  const state = useSyncState();
  const { player, trouble } = state;
  const [hadAccount, setHadAccount] = useState(false);
  const obstacle = obstacleOf(state);

  if (obstacle) {
    return (
      <Columns
        main={
          <p role="alert" className="panel m-0">
            {obstacle}
          </p>
        }
      >
        <YourData backupDays={site.backupDays} />
      </Columns>
    );
  }
  if (player === undefined && !trouble) return <p className="lead">{t("site.loading")}</p>;
  if (!player || player.isGuest) return <Visitor {...site} hadAccount={hadAccount} isFromMail={isFromMail} />;
  if (!hadAccount) setHadAccount(true);
  return <Member key={player.id} player={player} {...site} />;
}
