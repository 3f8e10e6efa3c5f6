"use client";

import type { ReactNode } from "react";
import { joinByCode } from "@/lib/client/account";
import { ActionForm, Field } from "../ui/action-form";
import { useFragment } from "../ui/use-fragment";

/** A scanned code is only filled in: joining takes a press, so that nobody is signed in by following a link. */
export function JoinForm(): ReactNode {
  const scanned = useFragment();
  return (
    <ActionForm
      className="panel max-w-md"
      submit="Join and continue here"
      isPrimary
      action={({ code }) => joinByCode(code).then(() => location.replace("/"))}
    >
      <Field
        key={scanned}
        label="Code"
        name="code"
        defaultValue={scanned}
        autoCapitalize="characters"
        autoComplete="one-time-code"
        spellCheck={false}
      />
      <p className="note m-0">
        Both devices will share one set of games, including any played here as a guest. Use only a code from a device of
        your own.
      </p>
    </ActionForm>
  );
}
