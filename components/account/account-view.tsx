"use client";

import type { ReactNode } from "react";
import { carryOnAsNewGuest, type Profile } from "@/lib/client/account";
import { getClient } from "@/lib/client/client";
import { ActionForm } from "../ui/action-form";
import { useSyncState } from "../ui/use-client";
import { useFetched } from "../ui/use-fetched";
import { Devices } from "./devices";
import { LinkDevice } from "./link-device";
import { Passkeys } from "./passkeys";
import { ProfilePanel } from "./profile-panel";
import { SignInPanel } from "./sign-in-panel";
import { YourData } from "./your-data";

const NO_ACCOUNT =
  "You need no account to play. With one, your games follow you to any device and your name shows on the leaderboard.";

export function AccountView({ hasMail }: { hasMail: boolean }): ReactNode {
  const { player, trouble } = useSyncState();
  const profile = useFetched<Profile | null>(player ? "/api/auth/get-session" : null, player?.id);
  if (player === undefined)
    return (
      <p className="lead">{trouble ? "The site cannot be reached. You can still play at the table." : "Loading…"}</p>
    );
  const hasAccount = player !== null && !player.isGuest;

  return (
    <>
      {!hasAccount && (
        <p className="lead">
          {trouble === "signed-out"
            ? "This device has been signed out. Its games are kept here, and will be sent when you sign in again."
            : NO_ACCOUNT}
        </p>
      )}
      <div key={player?.id} className="grid items-start gap-4 md:grid-cols-2">
        <div className="grid gap-4">
          {!hasAccount && <SignInPanel hasMail={hasMail} />}
          {trouble === "signed-out" && getClient().sync.ownership.owner()?.isGuest && (
            <ActionForm className="panel" submit="Carry on as a new guest" action={carryOnAsNewGuest}>
              <p className="m-0">
                No account, and no other device to get a code from? The games on this device can be saved afresh.
              </p>
            </ActionForm>
          )}
          {hasAccount && profile.data && (
            <ProfilePanel user={profile.data.user} hasMail={hasMail} onChange={profile.reload} />
          )}
        </div>
        <div className="grid gap-4">
          <LinkDevice canInvite={player !== null} />
          {hasAccount && <Passkeys />}
          {player && profile.data && <Devices currentId={profile.data.session.id} />}
          <YourData player={player} />
        </div>
      </div>
    </>
  );
}
