import { type ReactNode, useState } from "react";
import { MAX_NAME_LENGTH } from "@/lib/api/limits";
import { canUsePasskeys, signIn, signInWithPasskey, signUp } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { fieldText, signInText as text } from "@/lib/messages/account";
import { ActionForm, Field } from "../data/action-form";
import { Segmented } from "../ui/segmented";
import { NewPasswordField } from "./password-field";

const EmailField = ({ label = fieldText.email }: { label?: string }): ReactNode => (
  <Field label={label} name="email" type="email" autoComplete="email" />
);

async function askForReset({ email }: Record<string, string>): Promise<string> {
  await request("POST /api/auth/request-password-reset", { body: { email } });
  return text.resetSent;
}

export function SignInPanel({ hasMail }: { hasMail: boolean }): ReactNode {
  const [mode, setMode] = useState<"up" | "in">("in");
  return (
    <section className="panel grid gap-3" aria-label={text.label}>
      <Segmented legend={text.legend} options={text.modes} value={mode} onChange={setMode} />
      {mode === "up" && (
        <ActionForm
          submit={text.create}
          isPrimary
          action={({ name, email, password }) => signUp({ name, email, password })}
        >
          <Field label={fieldText.name} name="name" maxLength={MAX_NAME_LENGTH} autoComplete="nickname" />
          <EmailField />
          <NewPasswordField label={fieldText.firstPassword} name="password" />
        </ActionForm>
      )}
      {mode === "in" && (
        <>
          <ActionForm submit={text.signIn} isPrimary action={({ email, password }) => signIn({ email, password })}>
            <EmailField />
            <Field label={fieldText.password} name="password" type="password" autoComplete="current-password" />
          </ActionForm>
          {canUsePasskeys() && <ActionForm submit={text.passkey} action={signInWithPasskey} />}
          <details>
            <summary className="py-2 font-semibold">{text.forgotten}</summary>
            {hasMail ? (
              <ActionForm submit={text.sendReset} action={askForReset}>
                <EmailField label={text.address} />
              </ActionForm>
            ) : (
              <p>{text.noMail}</p>
            )}
          </details>
        </>
      )}
    </section>
  );
}
