import { type ReactNode, useState } from "react";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Pager } from "./pager";

export function AuditLog(): ReactNode {
  const [trail, setTrail] = useState<string[]>([]);
  const page = useAnswer("GET /api/admin/audit", { query: { cursor: trail.at(-1) } });
  return (
    <section aria-label="Audit log">
      <h2>Audit log</h2>
      <Loaded answer={page}>
        {({ entries }) => (
          <ol className="max-w-none">
            {entries.map(({ id, at, actor, action, subject, presentName, detail }) => (
              <li key={id} className="flex flex-wrap justify-between gap-x-4 border-b border-line py-1.5">
                <div className="min-w-0 first-letter:uppercase">
                  <strong>{action}</strong>
                  {(subject || detail) && ": "}
                  <bdi>{subject}</bdi>
                  {presentName &&
                    (presentName === subject ? (
                      " (their present name)"
                    ) : (
                      <>
                        {" "}
                        (now <bdi>{presentName}</bdi>)
                      </>
                    ))}
                  {subject && detail && ", "}
                  {detail}
                </div>
                <div className="note min-w-0">
                  {actor}, <time dateTime={at}>{new Date(at).toLocaleString()}</time>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <Pager trail={trail} next={page.data?.next} onChange={setTrail} />
    </section>
  );
}
