import type { ReactNode } from "react";
import { MIN_PASSWORD_LENGTH } from "@/lib/api/limits";
import { Field } from "../data/action-form";

export function NewPasswordField({ label, name }: { label: (least: number) => string; name: string }): ReactNode {
  return (
    <Field
      label={label(MIN_PASSWORD_LENGTH)}
      name={name}
      type="password"
      minLength={MIN_PASSWORD_LENGTH}
      autoComplete="new-password"
    />
  );
}
