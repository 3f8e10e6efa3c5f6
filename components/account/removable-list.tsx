import type { ReactNode } from "react";
import { useAction } from "../data/use-action";

interface Removable {
  id: string;
  name: string;
  note: string;
  /** Left out for an item that cannot be removed from here. */
  remove?(): Promise<unknown>;
}

interface RemovableListProps {
  items: Removable[];
  removal: { verb: string; label(name: string): string; done(name: string): string };
}

export function RemovableList({ items, removal }: RemovableListProps): ReactNode {
  const { run } = useAction();
  return (
    <ul className="m-0 grid gap-2 empty:hidden">
      {items.map(({ id, name, note, remove }) => (
        <li key={id} className="flex items-center justify-between gap-3">
          <div className="min-w-0">
            <strong>{name}</strong>
            <div className="note">{note}</div>
          </div>
          {remove && (
            <button
              type="button"
              className="button"
              aria-label={removal.label(name)}
              onClick={() => run(() => remove().then(() => removal.done(name)))}
            >
              {removal.verb}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
