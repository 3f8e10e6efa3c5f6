import type { ReactNode } from "react";
import type { BackupReport, MailReport } from "@/lib/api/admin";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";

const localTime = (at: string): string => new Date(at).toLocaleString();

function describeBackups({ folder, latest }: BackupReport): string {
  if (folder === null) return "The site makes no backups by itself. Set GOLF_BACKUP_DIR to have one made each day.";
  if (latest === null) return `There is no backup in ${folder} yet.`;
  const kilobytes = Math.ceil(latest.bytes / 1000).toLocaleString();
  return `The latest is ${latest.file} (${kilobytes} kB), made ${localTime(latest.madeAt)}, in ${folder}.`;
}

function MailFailures({ enabled, failures }: MailReport): ReactNode {
  if (!enabled) return <p className="m-0">The site sends no mail. Set SMTP_URL and MAIL_FROM to change that.</p>;
  if (failures.length === 0) return <p className="m-0">No mail has been held up or lost in the past week.</p>;
  return (
    <ol className="m-0">
      {failures.map(({ to, subject, askedAt, tries, cause, givenUp }, index) => (
        <li key={index} className="border-b border-line py-1.5 wrap-anywhere">
          <div>{`${subject}, to ${to}`}</div>
          <div className="problem m-0">{cause}</div>
          <div className="note">{`Asked for ${localTime(askedAt)}. Tries: ${tries}. ${givenUp ? "Given up." : "Still trying."}`}</div>
        </li>
      ))}
    </ol>
  );
}

export function Upkeep(): ReactNode {
  const backups = useAnswer("GET /api/admin/backups", {});
  const mail = useAnswer("GET /api/admin/mail", {});
  return (
    <div className="grid gap-x-4 lg:grid-cols-2">
      <section aria-label="Backups">
        <h2>Backups</h2>
        <Loaded answer={backups}>
          {(report) => (
            <>
              <p className="m-0 wrap-anywhere">{describeBackups(report)}</p>
              {report.failure && <p className="problem wrap-anywhere">{`The last try failed: ${report.failure}`}</p>}
            </>
          )}
        </Loaded>
      </section>
      <section aria-label="Mail">
        <h2>Mail</h2>
        <Loaded answer={mail}>{(report) => <MailFailures {...report} />}</Loaded>
      </section>
    </div>
  );
}
