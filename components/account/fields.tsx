import type { ComponentProps, ReactNode } from "react";
import { MAX_NAME_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/api/limits";
import { t } from "@/lib/messages/t";
import { Field } from "../data/action-form";

export function NameField({ defaultValue }: { defaultValue?: string }): ReactNode {
  return (
    <Field
      label={t("fields.name")}
      name="name"
      defaultValue={defaultValue}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="nickname"
    />
  );
}

export function EmailField(props: ComponentProps<typeof Field>): ReactNode {
  return <Field name="email" type="email" autoComplete="email" {...props} />;
}

export function PasswordField({ label, name }: { label: string; name: string }): ReactNode {
  return <Field label={label} name={name} type="password" autoComplete="current-password" />;
}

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
