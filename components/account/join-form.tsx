"use client";

import type { ReactNode } from "react";
import { getAccount } from "@/lib/client/account";
import { t } from "@/lib/messages/t";
import { ActionForm, Field } from "../data/action-form";
import { leaveFor } from "../data/use-action";
import { useFragment } from "../ui/use-fragment";

/** A scanned code is only filled in: joining takes a press, so that nobody is signed in by following a link. */
export function JoinForm(): ReactNode {
  const scanned = useFragment();
  return (
    <ActionForm
      className="panel max-w-md"
      submit={t("deviceLink.join")}
      isPrimary
      action={({ code }) =>
        getAccount()
          .joinByCode(code)
          .then(() => leaveFor("/", "replace", t("deviceLink.joinedHere")))
      }
    >
      <Field
        key={scanned}
        label={t("deviceLink.code")}
        name="code"
        defaultValue={scanned}
        autoCapitalize="characters"
        autoComplete="one-time-code"
        spellCheck={false}
      />
      <p className="note m-0">{t("deviceLink.aboutJoining")}</p>
    </ActionForm>
  );
}
