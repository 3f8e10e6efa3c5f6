"use client";

import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import { fieldText, resetText } from "@/lib/messages/account";
import { ActionForm } from "../data/action-form";
import { Rich } from "../ui/rich";
import { useFragment } from "../ui/use-fragment";
import { NewPasswordField } from "./password-field";

export function ResetForm(): ReactNode {
  const token = useFragment();
  const [isDone, setDone] = useState(false);

  async function reset({ newPassword }: Record<string, string>): Promise<void> {
    await request("POST /api/auth/reset-password", { body: { newPassword, token } });
    setDone(true);
  }

  if (isDone) {
    return (
      <p role="alert">
        <Rich text={resetText.done} links={{ account: "/account" }} />
      </p>
    );
  }
  return (
    <ActionForm className="panel max-w-md" submit={resetText.submit} isPrimary action={reset}>
      <NewPasswordField label={fieldText.newPassword} name="newPassword" />
    </ActionForm>
  );
}
