import { type ChangeEvent, type ReactNode, useState } from "react";
import { canUsePasskeys, getAccount } from "@/lib/client/account";
import { hasStatus, request } from "@/lib/client/api/request";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { t, texts } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Segmented } from "../ui/segmented";
import { EmailField, NameField, NewPasswordField, PasswordField } from "./fields";

type Mode = NamesUnder<"signIn.modes">;

async function askForReset({ email }: Record<string, string>): Promise<string> {
  await request("POST /api/auth/request-password-reset", { body: { email } });
  return t("signIn.resetSent");
}

const signedIn = (): string => t("signIn.done");

export function SignInPanel({ hasMail, likelier }: { hasMail: boolean; likelier: Mode }): ReactNode {
  const [chosen, choose] = useState<Mode | null>(null);
  const mode = chosen ?? likelier;
  // One address serves all three forms, so that it is typed once.
  const [email, setEmail] = useState("");
  const [taken, setTaken] = useState<string | null>(null);
  const address = { value: email, onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setEmail(target.value) };

  async function signUp({ name, password }: Record<string, string>): Promise<string | void> {
    try {
      await getAccount().signUp({ name: name.trim(), email, password });
      return t("signIn.created");
    } catch (error) {
      if (!hasStatus(error, 422) || !error.code.startsWith("USER_ALREADY_EXISTS")) throw error;
      setTaken(email);
      choose("in");
    }
  }

  return (
    <section className="panel grid gap-3" aria-label={t("signIn.label")}>
      <Segmented legend={t("signIn.legend")} options={texts("signIn.modes")} value={mode} onChange={choose} />
      {mode === "up" && (
        <ActionForm submit={t("signIn.create")} isPrimary action={signUp}>
          <NameField />
          <EmailField label={t("fields.email")} {...address} />
          <NewPasswordField label={(least) => t("fields.firstPassword", { least })} name="password" />
        </ActionForm>
      )}
      {mode === "in" && (
        <>
          {taken === email && (
            <p role="alert" className="m-0 font-semibold">
              {t("signIn.taken")}
            </p>
          )}
          <ActionForm
            submit={t("signIn.signIn")}
            isPrimary
            action={({ password }) => getAccount().signIn({ email, password }).then(signedIn)}
          >
            <EmailField label={t("fields.email")} {...address} autoFocus={taken === email} />
            <PasswordField label={t("fields.password")} name="password" />
          </ActionForm>
          {canUsePasskeys() && (
            <ActionForm submit={t("signIn.passkey")} action={() => getAccount().signInWithPasskey().then(signedIn)} />
          )}
          <details>
            <summary className="py-2 font-semibold">{t("signIn.forgotten")}</summary>
            {hasMail ? (
              <ActionForm submit={t("signIn.sendReset")} action={askForReset}>
                <EmailField label={t("signIn.address")} {...address} />
              </ActionForm>
            ) : (
              <p>{t("signIn.noMail")}</p>
            )}
          </details>
        </>
      )}
    </section>
  );
}
