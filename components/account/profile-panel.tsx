import { type ReactNode, useState } from "react";
import { MAX_NAME_LENGTH } from "@/lib/api/limits";
import { authRequest, countUnsent, type Profile, signOut } from "@/lib/client/account";
import { count } from "@/lib/client/wording";
import { ActionForm, Field } from "../ui/action-form";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { useAction } from "../ui/use-action";
import { NewPasswordField } from "./password-field";

function SignOut(): ReactNode {
  const { run, report } = useAction();
  const [unsent, setUnsent] = useState(0);

  async function signOutUnlessUnsent(): Promise<void> {
    const games = await countUnsent();
    if (games > 0) setUnsent(games);
    else await signOut();
  }

  return (
    <>
      <button type="button" className="button" onClick={() => run(signOutUnlessUnsent)}>
        Sign out
      </button>
      {report}
      {unsent > 0 && (
        <ConfirmDialog
          title="Some moves are not saved"
          cancel="Stay signed in"
          confirm="Sign out anyway"
          onConfirm={() => run(signOut)}
          onClose={() => setUnsent(0)}
        >
          The latest moves of {count(unsent, "game")} have not reached the server. Signing out clears this device, and
          they will be lost.
        </ConfirmDialog>
      )}
    </>
  );
}

interface ProfilePanelProps {
  user: Profile["user"];
  hasMail: boolean;
  onChange(): void;
}

export function ProfilePanel({
  user: { name, email, emailVerified },
  hasMail,
  onChange,
}: ProfilePanelProps): ReactNode {
  async function rename(fields: Record<string, string>): Promise<string> {
    await authRequest("update-user", fields);
    onChange();
    return fields.name.includes("@")
      ? "Name changed. With an @ in it, it will not be shown to other players."
      : "Name changed.";
  }

  async function changePassword(fields: Record<string, string>): Promise<string> {
    await authRequest("change-password", { ...fields, revokeOtherSessions: true });
    onChange();
    return "Password changed. Your other devices have been signed out.";
  }

  async function sendConfirmation(): Promise<string> {
    await authRequest("send-verification-email", { email });
    return "A link is on its way.";
  }

  return (
    <>
      <section className="panel grid gap-3">
        <h2 className="m-0 text-2xl wrap-anywhere">
          Signed in as <bdi>{name}</bdi>
        </h2>
        <p className="m-0 wrap-anywhere">
          {email}
          {hasMail && (emailVerified ? " (confirmed)" : " (not yet confirmed)")}
        </p>
        {hasMail && !emailVerified && <ActionForm submit="Send the confirmation again" action={sendConfirmation} />}
        <SignOut />
      </section>
      <ActionForm className="panel" submit="Change name" action={rename}>
        <Field
          label="Name, shown to other players"
          name="name"
          defaultValue={name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
        />
      </ActionForm>
      <ActionForm className="panel" submit="Change password" action={changePassword}>
        <Field label="Current password" name="currentPassword" type="password" autoComplete="current-password" />
        <NewPasswordField label="New password" name="newPassword" />
      </ActionForm>
    </>
  );
}
