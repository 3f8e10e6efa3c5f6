import type { ReactNode } from "react";
import { nameAmong, type Person, shortName } from "@/lib/messages/people";

/** A name on one line that may be too short for it. What tells it from the others in `among` is never cut off. */
export function ShortName({ among, person }: { among: readonly Person[]; person: Person }): ReactNode {
  const { start, ending } = shortName(among, person);
  return (
    <bdi className="flex min-w-0 whitespace-pre" title={nameAmong(among, person)}>
      <span className="overflow-hidden text-ellipsis">{start}</span>
      {ending && <span className="flex-none">{ending}</span>}
    </bdi>
  );
}
