import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "@/lib/api/limits";
import { Field } from "../ui/action-form";

export function NewPasswordField({ label, name }: { label: string; name: string }): ReactNode {
  return (
    <Field
      label={`${label} (at least ${MIN_PASSWORD_LENGTH} characters)`}
      name={name}
      type="password"
      minLength={MIN_PASSWORD_LENGTH}
      autoComplete="new-password"
    />
  );
}
