import type { ReactNode } from "react";
import type { ReportQueue } from "@/lib/api/admin";
import { request } from "@/lib/client/api/request";
import { plural } from "@/lib/messages/english";
import { formatDay } from "@/lib/messages/formats";
import { Loaded } from "../data/loaded";
import { useAction } from "../data/use-action";
import { useAnswer } from "../data/use-answer";
import { PlayerName } from "./names";

function Reported({ player, names, reports, firstAt }: ReportQueue["reported"][number]): ReactNode {
  const action = useAction();
  const dismiss = (): Promise<unknown> =>
    request("DELETE /api/admin/players/{id}/reports", { params: { id: player.id } });
  return (
    // The next report moves up under a double click.
    <li
      className="grid grid-cols-1 gap-1.5 border-b border-line py-2"
      onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}
    >
      <PlayerName player={player} />
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          {`${plural(reports, { one: "# report", other: "# reports" })} since ${formatDay(firstAt)}, of `}
          {names.map((name) => (
            <bdi key={name} className="font-semibold">{`“${name}” `}</bdi>
          ))}
        </div>
        <button type="button" className="button flex-none" onClick={() => action.run(dismiss)}>
          Dismiss
        </button>
      </div>
    </li>
  );
}

export function Reports(): ReactNode {
  const queue = useAnswer("GET /api/admin/reports", {});
  return (
    <section aria-label="Reported names">
      <h2>Reported names</h2>
      <Loaded answer={queue}>
        {({ reported, total }) => (
          <>
            <p role="status" className="note">
              {total === 0
                ? "No report is waiting."
                : `${plural(total, { one: "# player is", other: "# players are" })} waiting, the most reported first. Hide the name, or dismiss its reports.`}
            </p>
            <ol className="max-w-xl">
              {reported.map((entry) => (
                <Reported key={entry.player.id} {...entry} />
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </section>
  );
}
