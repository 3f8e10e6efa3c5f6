import type { FormEvent, ReactNode } from "react";

interface LookupFormProps {
  label: string;
  action: string;
  onSubmit(text: string): void;
}

export function LookupForm({ label, action, onSubmit }: LookupFormProps): ReactNode {
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("text")).trim();
    if (text) onSubmit(text);
  }
  return (
    <form onSubmit={submit} className="grid max-w-xl grid-cols-[1fr_auto] items-end gap-2">
      <label className="field">
        {label}
        <input name="text" required autoComplete="off" spellCheck={false} />
      </label>
      <button className="button">{action}</button>
    </form>
  );
}
