"use client";

import type { ReactNode } from "react";
import { carryOnAsNewGuest } from "@/lib/client/account";
import { getClient } from "@/lib/client/client";
import { accountText as text } from "@/lib/messages/account";
import { siteText } from "@/lib/messages/site";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { useSyncState } from "../ui/use-client";
import { Devices } from "./devices";
import { LinkDevice } from "./link-device";
import { Passkeys } from "./passkeys";
import { ProfilePanel } from "./profile-panel";
import { SignInPanel } from "./sign-in-panel";
import { YourData } from "./your-data";

export function AccountView({ hasMail, backupDays }: { hasMail: boolean; backupDays: number | null }): ReactNode {
  const { player, trouble } = useSyncState();
  const profile = useAnswer("GET /api/auth/get-session", player ? {} : null);
  if (player === undefined) return <p className="lead">{trouble ? text.unreachable : siteText.loading}</p>;
  const hasAccount = player !== null && !player.isGuest;

  return (
    <>
      {!hasAccount && <p className="lead">{trouble === "signed-out" ? text.signedOut : text.noAccount}</p>}
      <div key={player?.id} className="grid items-start gap-4 md:grid-cols-2">
        <div className="grid gap-4">
          {!hasAccount && <SignInPanel hasMail={hasMail} />}
          {trouble === "signed-out" && getClient().sync.ownership.owner()?.isGuest && (
            <ActionForm className="panel" submit={text.newGuest} action={carryOnAsNewGuest}>
              <p className="m-0">{text.aboutNewGuest}</p>
            </ActionForm>
          )}
          {hasAccount && (
            <Loaded answer={profile}>{(data) => data && <ProfilePanel user={data.user} hasMail={hasMail} />}</Loaded>
          )}
        </div>
        <div className="grid gap-4">
          <LinkDevice canInvite={player !== null} />
          {hasAccount && <Passkeys />}
          {player && profile.data && <Devices currentId={profile.data.session.id} />}
          <YourData player={player} backupDays={backupDays} />
        </div>
      </div>
    </>
  );
}
