import type { ReactNode } from "react";
import { useAction } from "../ui/use-action";

export interface Removable {
  id: string;
  name: string;
  note: string;
  /** Left out for an item that cannot be removed from here. */
  remove?(): Promise<void>;
}

export const formatDay = (time: string): string => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });

export function RemovableList({ items, verb }: { items: Removable[]; verb: string }): ReactNode {
  const { run, report } = useAction();
  return (
    <>
      <ul className="m-0 grid gap-2 empty:hidden">
        {items.map(({ id, name, note, remove }) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <div className="min-w-0">
              <strong>{name}</strong>
              <div className="note">{note}</div>
            </div>
            {remove && (
              <button type="button" className="button" aria-label={`${verb} ${name}`} onClick={() => run(remove)}>
                {verb}
              </button>
            )}
          </li>
        ))}
      </ul>
      {report}
    </>
  );
}
