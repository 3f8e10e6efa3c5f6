import { type ReactNode, useState } from "react";
import type { AuditPage } from "@/lib/api/admin";
import { Pager } from "./pager";
import { Problem } from "./problem";
import { type Changes, useRemote } from "./use-remote";

export function AuditLog({ changes }: { changes: Changes }): ReactNode {
  const [trail, setTrail] = useState<string[]>([]);
  const cursor = trail.length > 0 ? `?cursor=${trail.at(-1)}` : "";
  const { data, error } = useRemote<AuditPage>(`/api/admin/audit${cursor}`, changes.count);
  return (
    <section aria-label="Audit log">
      <h2>Audit log</h2>
      <Problem>{error?.message}</Problem>
      <ol className="max-w-none">
        {data?.entries.map(({ id, at, actor, action, subject, detail }) => (
          <li key={id} className="flex flex-wrap justify-between gap-x-4 border-b border-line py-1.5">
            <div className="min-w-0 first-letter:uppercase">
              <strong>{action}</strong>
              {(subject || detail) && ": "}
              <bdi>{subject}</bdi>
              {subject && detail && ", "}
              {detail}
            </div>
            <div className="note min-w-0">
              {actor}, <time dateTime={at}>{new Date(at).toLocaleString()}</time>
            </div>
          </li>
        ))}
      </ol>
      <Pager trail={trail} next={data?.next} onChange={setTrail} />
    </section>
  );
}
