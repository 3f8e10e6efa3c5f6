"use client";

import { type ReactNode, useState } from "react";
import { authRequest } from "@/lib/client/account";
import { RequestError } from "@/lib/client/request";
import { ActionForm } from "../ui/action-form";
import { useFragment } from "../ui/use-fragment";
import { NewPasswordField } from "./password-field";

export function ResetForm(): ReactNode {
  const token = useFragment();
  const [isDone, setDone] = useState(false);

  async function reset({ newPassword }: Record<string, string>): Promise<void> {
    await authRequest("reset-password", { newPassword, token }).catch((error: unknown) => {
      const isSpent = error instanceof RequestError && error.code === "INVALID_TOKEN";
      throw isSpent ? new Error("This link is incomplete, used or more than an hour old. Ask for a new one.") : error;
    });
    setDone(true);
  }

  if (isDone) {
    return (
      <p role="alert">
        Your password is changed, and every device has been signed out. <a href="/account">Sign in</a> with the new one.
      </p>
    );
  }
  return (
    <ActionForm className="panel max-w-md" submit="Set password" isPrimary action={reset}>
      <NewPasswordField label="New password" name="newPassword" />
    </ActionForm>
  );
}
