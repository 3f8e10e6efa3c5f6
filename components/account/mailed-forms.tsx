"use client";

// The pages that a mailed link opens. Its token is in the fragment, and is spent only by a press.
import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Rich } from "../ui/rich";
import { useFragment } from "../ui/use-fragment";
import { NewPasswordField } from "./fields";

export function ResetForm(): ReactNode {
  const token = useFragment();
  const [isDone, setDone] = useState(false);

  async function reset({ newPassword }: Record<string, string>): Promise<void> {
    await request("POST /api/auth/reset-password", { body: { newPassword, token } });
    setDone(true);
    await getClient().sync.catchUp();
  }

  if (isDone) {
    return (
      <p role="alert">
        <Rich id="reset.done" links={{ account: "/account#sign-in" }} />
      </p>
    );
  }
  return (
    <ActionForm className="panel max-w-md" submit={t("reset.submit")} isPrimary action={reset}>
      <NewPasswordField label={(least) => t("fields.newPassword", { least })} name="newPassword" />
      <p className="note m-0">{t("reset.about")}</p>
    </ActionForm>
  );
}

export function NewAddressForm(): ReactNode {
  const token = useFragment();
  const [email, setEmail] = useState<string | null>(null);

  async function confirm(): Promise<void> {
    setEmail((await request("POST /api/email-changes/confirm", { body: { token } })).email);
  }

  if (email) {
    return (
      <p role="alert">
        <Rich id="newAddress.done" slots={{ email }} links={{ account: "/account#sign-in" }} />
      </p>
    );
  }
  return (
    <ActionForm className="panel max-w-md" submit={t("newAddress.submit")} isPrimary action={confirm}>
      <p className="m-0">{t("newAddress.about")}</p>
    </ActionForm>
  );
}
