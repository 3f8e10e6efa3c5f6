import { type ReactNode, useState } from "react";
import type { AuthUser } from "@/lib/api/endpoints";
import { MAX_NAME_LENGTH } from "@/lib/api/limits";
import { countUnsent, signOut } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { fieldText, profileText as text } from "@/lib/messages/account";
import { ActionForm, Field } from "../data/action-form";
import { useAction } from "../data/use-action";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Rich } from "../ui/rich";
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
        {text.signOut}
      </button>
      {report}
      {unsent > 0 && (
        <ConfirmDialog {...text.unsent(unsent)} onConfirm={() => run(signOut)} onClose={() => setUnsent(0)} />
      )}
    </>
  );
}

async function rename({ name }: Record<string, string>): Promise<string> {
  await request("POST /api/auth/update-user", { body: { name } });
  return name.includes("@") ? text.renamedButHidden : text.renamed;
}

async function changePassword({ currentPassword, newPassword }: Record<string, string>): Promise<string> {
  await request("POST /api/auth/change-password", {
    body: { currentPassword, newPassword, revokeOtherSessions: true },
  });
  return text.passwordChanged;
}

export function ProfilePanel({ user, hasMail }: { user: AuthUser; hasMail: boolean }): ReactNode {
  const { name, email, emailVerified } = user;

  async function sendConfirmation(): Promise<string> {
    await request("POST /api/auth/send-verification-email", { body: { email } });
    return text.confirmationSent;
  }

  return (
    <>
      <section className="panel grid gap-3">
        <h2 className="m-0 text-2xl wrap-anywhere">
          <Rich text={text.signedInAs} slots={{ name }} />
        </h2>
        <p className="m-0 wrap-anywhere">{hasMail ? text.address(email, emailVerified) : email}</p>
        {hasMail && !emailVerified && <ActionForm submit={text.confirmAgain} action={sendConfirmation} />}
        <SignOut />
      </section>
      <ActionForm className="panel" submit={text.rename} action={rename}>
        <Field
          label={fieldText.name}
          name="name"
          defaultValue={name}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
        />
      </ActionForm>
      <ActionForm className="panel" submit={text.changePassword} action={changePassword}>
        <Field
          label={fieldText.currentPassword}
          name="currentPassword"
          type="password"
          autoComplete="current-password"
        />
        <NewPasswordField label={fieldText.newPassword} name="newPassword" />
      </ActionForm>
    </>
  );
}
