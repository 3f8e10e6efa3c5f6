"use client";

import type { ReactNode } from "react";
import { getAccount } from "@/lib/client/account";
import { words } from "@/lib/messages/words";
import { ActionForm, Field } from "../data/action-form";
import { useFragment } from "../ui/use-fragment";

/** A scanned code is only filled in: joining takes a press, so that nobody is signed in by following a link. */
export function JoinForm(): ReactNode {
  const scanned = useFragment();
  return (
    <ActionForm
      className="panel max-w-md"
      submit={words.linkText.join}
      isPrimary
      action={({ code }) =>
        getAccount()
          .joinByCode(code)
          .then(() => location.replace("/"))
      }
    >
      <Field
        key={scanned}
        label={words.linkText.code}
        name="code"
        defaultValue={scanned}
        autoCapitalize="characters"
        autoComplete="one-time-code"
        spellCheck={false}
      />
      <p className="note m-0">{words.linkText.aboutJoining}</p>
    </ActionForm>
  );
}
