import type { ComponentProps, FormEvent, ReactNode } from "react";
import { useAction } from "./use-action";

interface ActionFormProps {
  submit: string;
  isPrimary?: boolean;
  /** Takes the fields by name. */
  action(fields: Record<string, string>): Promise<unknown>;
  className?: string;
  children?: ReactNode;
}

/** A form that reports how its action went, and keeps what was typed. */
export function ActionForm({ submit, isPrimary, action, className = "", children }: ActionFormProps): ReactNode {
  const { run, isBusy } = useAction();
  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    void run(() => action(fields));
  }
  // POST, so that a password never lands in the address if the form is sent before its script has loaded.
  return (
    <form method="post" className={`grid gap-3 ${className}`} onSubmit={onSubmit}>
      {children}
      <button className={isPrimary ? "button primary" : "button"} aria-disabled={isBusy}>
        {submit}
      </button>
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input required {...input} />
    </label>
  );
}
