import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { words } from "@/lib/messages/words";
import { useAction } from "../data/use-action";
import { ConfirmDialog } from "../ui/confirm-dialog";

/** `since` is when the player last started afresh. */
export function FreshStart({ playerId, since }: { playerId: string; since: string | null }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { run, report } = useAction();

  async function start(): Promise<void> {
    // Or this device's unsent games would arrive afterwards, and count.
    await getClient().sync.send();
    await request("POST /api/me/fresh-start", { as: playerId });
  }

  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{words.freshStartText.title}</h2>
      <p className="m-0">{words.freshStartText.about}</p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={() => setAsking(true)}>
          {words.freshStartText.start}
        </button>
        {since && (
          <button
            type="button"
            className="button"
            onClick={() => run(() => request("DELETE /api/me/fresh-start", { as: playerId }))}
          >
            {words.freshStartText.undo}
          </button>
        )}
      </div>
      {report}
      {isAsking && (
        <ConfirmDialog
          {...words.freshStartText.question}
          onConfirm={() => run(start)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
