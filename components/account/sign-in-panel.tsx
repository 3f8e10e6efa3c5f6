import { type ChangeEvent, type ReactNode, useState } from "react";
import { canUsePasskeys, getAccount } from "@/lib/client/account";
import { hasStatus, request } from "@/lib/client/api/request";
import { words } from "@/lib/messages/words";
import { ActionForm } from "../data/action-form";
import { Segmented } from "../ui/segmented";
import { EmailField, NameField, NewPasswordField, PasswordField } from "./fields";

type Mode = keyof typeof words.signInText.modes;

async function askForReset({ email }: Record<string, string>): Promise<string> {
  await request("POST /api/auth/request-password-reset", { body: { email } });
  return words.signInText.resetSent;
}

export function SignInPanel({ hasMail, likelier }: { hasMail: boolean; likelier: Mode }): ReactNode {
  const [chosen, choose] = useState<Mode | null>(null);
  const mode = chosen ?? likelier;
  // One address serves all three forms, so that it is typed once.
  const [email, setEmail] = useState("");
  const [taken, setTaken] = useState<string | null>(null);
  const address = { value: email, onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setEmail(target.value) };

  async function signUp({ name, password }: Record<string, string>): Promise<void> {
    try {
      await getAccount().signUp({ name: name.trim(), email, password });
    } catch (error) {
      if (!hasStatus(error, 422) || !error.code.startsWith("USER_ALREADY_EXISTS")) throw error;
      setTaken(email);
      choose("in");
    }
  }

  return (
    <section className="panel grid gap-3" aria-label={words.signInText.label}>
      <Segmented legend={words.signInText.legend} options={words.signInText.modes} value={mode} onChange={choose} />
      {mode === "up" && (
        <ActionForm submit={words.signInText.create} isPrimary action={signUp}>
          <NameField />
          <EmailField label={words.fieldText.email} {...address} />
          <NewPasswordField label={words.fieldText.firstPassword} name="password" />
        </ActionForm>
      )}
      {mode === "in" && (
        <>
          {taken === email && (
            <p role="alert" className="m-0 font-semibold">
              {words.signInText.taken}
            </p>
          )}
          <ActionForm
            submit={words.signInText.signIn}
            isPrimary
            action={({ password }) => getAccount().signIn({ email, password })}
          >
            <EmailField label={words.fieldText.email} {...address} autoFocus={taken === email} />
            <PasswordField label={words.fieldText.password} name="password" />
          </ActionForm>
          {canUsePasskeys() && (
            <ActionForm submit={words.signInText.passkey} action={() => getAccount().signInWithPasskey()} />
          )}
          <details>
            <summary className="py-2 font-semibold">{words.signInText.forgotten}</summary>
            {hasMail ? (
              <ActionForm submit={words.signInText.sendReset} action={askForReset}>
                <EmailField label={words.signInText.address} {...address} />
              </ActionForm>
            ) : (
              <p>{words.signInText.noMail}</p>
            )}
          </details>
        </>
      )}
    </section>
  );
}
