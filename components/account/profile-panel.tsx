import { Fragment, type ReactNode, useState } from "react";
import type { AuthUser } from "@/lib/api/endpoints";
import type { EmailChange } from "@/lib/api/players";
import { request } from "@/lib/client/api/request";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { useAnswer } from "../data/use-answer";
import { HiddenNameNote } from "../friends/nickname-form";
import { Rich } from "../ui/rich";
import { EmailField, NameField, NewPasswordField, PasswordField } from "./fields";
import { SignOut } from "./your-data";

type Fields = Record<string, string>;

interface SecretFormProps {
  submit: string;
  action(fields: Fields): Promise<string>;
  children: ReactNode;
}

/** A form that holds a password, and so is emptied once it has done its work. */
function SecretForm({ submit, action, children }: SecretFormProps): ReactNode {
  const [timesDone, setTimesDone] = useState(0);
  async function act(fields: Fields): Promise<string> {
    const news = await action(fields);
    setTimesDone(timesDone + 1);
    return news;
  }
  return (
    <ActionForm submit={submit} action={act}>
      <Fragment key={timesDone}>{children}</Fragment>
    </ActionForm>
  );
}

async function rename({ name }: Fields): Promise<string> {
  await request("POST /api/auth/update-user", { body: { name: name.trim() } });
  return name.includes("@") ? t("profile.renamedButHidden") : t("profile.renamed");
}

async function changePassword({ currentPassword, newPassword }: Fields): Promise<string> {
  await request("POST /api/auth/change-password", {
    body: { currentPassword, newPassword, revokeOtherSessions: true },
  });
  const passkeys = await request("GET /api/auth/passkey/list-user-passkeys", {}).catch(() => null);
  return passkeys?.length === 0 ? t("profile.passwordChanged") : t("profile.passwordChangedNotPasskeys");
}

/** So that it goes once its link has been used elsewhere, or has expired. */
const whilePending = (change?: EmailChange): number => (change?.pending ? 30_000 : 0);

function PendingAddress({ playerId }: { playerId: string }): ReactNode {
  const pending = useAnswer("GET /api/me/email-change", {}, whilePending).data?.pending;
  if (!pending) return null;

  async function cancel(): Promise<string> {
    await request("DELETE /api/me/email-change", { as: playerId });
    return t("profile.changeCancelled");
  }
  return (
    <ActionForm submit={t("profile.cancelChange")} action={cancel}>
      <p className="m-0 wrap-anywhere">{t("profile.addressPending", { email: pending.email })}</p>
    </ActionForm>
  );
}

export function ProfilePanel({ user, hasMail }: { user: AuthUser; hasMail: boolean }): ReactNode {
  const { id, name, email, emailVerified } = user;

  async function sendConfirmation(): Promise<string> {
    await request("POST /api/auth/send-verification-email", { body: { email } });
    return t("profile.confirmationSent");
  }

  async function changeAddress({ email, password }: Fields): Promise<string> {
    const answer = await request("PUT /api/me/email", { as: id, body: { email, password } });
    return answer.changed ? t("profile.addressChanged") : t("profile.addressAwaited", { email: answer.email });
  }

  return (
    <>
      <section className="panel grid gap-3">
        <h2 className="m-0 text-2xl wrap-anywhere">
          <Rich id="profile.signedInAs" slots={{ name }} />
        </h2>
        <p className="m-0 wrap-anywhere">
          {hasMail ? t("profile.address", { email, isConfirmed: emailVerified }) : email}
        </p>
        {hasMail && !emailVerified && <ActionForm submit={t("profile.confirmAgain")} action={sendConfirmation} />}
        {hasMail && <PendingAddress playerId={id} />}
        <details className="wrap-anywhere">
          <summary className="py-2 font-semibold">{t("profile.otherAddress")}</summary>
          <SecretForm submit={t("profile.changeAddress")} action={changeAddress}>
            <EmailField label={t("fields.newEmail")} />
            <PasswordField label={t("fields.yourPassword")} name="password" />
          </SecretForm>
        </details>
        <SignOut />
      </section>
      <ActionForm className="panel" submit={t("profile.rename")} action={rename}>
        <NameField defaultValue={name} />
        <HiddenNameNote />
      </ActionForm>
      <div className="panel">
        <SecretForm submit={t("profile.changePassword")} action={changePassword}>
          <PasswordField label={t("fields.currentPassword")} name="currentPassword" />
          <NewPasswordField label={(least) => t("fields.newPassword", { least })} name="newPassword" />
        </SecretForm>
      </div>
    </>
  );
}
