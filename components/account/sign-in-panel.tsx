import { type ReactNode, useState } from "react";
import { MAX_NAME_LENGTH } from "@/lib/api/limits";
import { authRequest, canUsePasskeys, signIn, signInWithPasskey, signUp } from "@/lib/client/account";
import { ActionForm, Field } from "../ui/action-form";
import { Segmented } from "../ui/segmented";
import { NewPasswordField } from "./password-field";

const emailField = <Field label="Email" name="email" type="email" autoComplete="email" />;

async function askForReset({ email }: Record<string, string>): Promise<string> {
  await authRequest("request-password-reset", { email });
  return "If that address has an account, a link is on its way to it.";
}

export function SignInPanel({ hasMail }: { hasMail: boolean }): ReactNode {
  const [mode, setMode] = useState<"up" | "in">("in");
  return (
    <section className="panel grid gap-3" aria-label="Sign in or create an account">
      <Segmented
        legend="Your games so far come with you"
        options={{ in: "I have an account", up: "I am new" }}
        value={mode}
        onChange={setMode}
      />
      {mode === "up" && (
        <ActionForm submit="Create account" isPrimary action={signUp}>
          <Field label="Name, shown to other players" name="name" maxLength={MAX_NAME_LENGTH} autoComplete="nickname" />
          {emailField}
          <NewPasswordField label="Password" name="password" />
        </ActionForm>
      )}
      {mode === "in" && (
        <>
          <ActionForm submit="Sign in" isPrimary action={signIn}>
            {emailField}
            <Field label="Password" name="password" type="password" autoComplete="current-password" />
          </ActionForm>
          {canUsePasskeys() && <ActionForm submit="Use a passkey" action={signInWithPasskey} />}
          <details>
            <summary className="py-2 font-semibold">Forgotten your password?</summary>
            {hasMail ? (
              <ActionForm submit="Send a reset link" action={askForReset}>
                <Field label="Your account’s address" name="email" type="email" autoComplete="email" />
              </ActionForm>
            ) : (
              <p>This site sends no mail. Ask its operator for a reset link.</p>
            )}
          </details>
        </>
      )}
    </section>
  );
}
