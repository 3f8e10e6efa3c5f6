import { type ReactNode, useState } from "react";
import { request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { t, texts } from "@/lib/messages/t";
import { useAction } from "../data/use-action";
import { ConfirmDialog } from "../ui/confirm-dialog";

/** `since` is when the player last started afresh. */
export function FreshStart({ playerId, since }: { playerId: string; since: string | null }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { run } = useAction();

  async function start(): Promise<string> {
    // Or this device's unsent games would arrive afterwards, and count.
    await getClient().sync.send();
    await request("POST /api/me/fresh-start", { as: playerId });
    return t("freshStart.done");
  }

  async function undo(): Promise<string> {
    await request("DELETE /api/me/fresh-start", { as: playerId });
    return t("freshStart.undone");
  }

  return (
    <section className="panel mt-3 grid gap-3">
      <h2 className="m-0 text-2xl">{t("freshStart.title")}</h2>
      <p className="m-0">{t("freshStart.about")}</p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={() => setAsking(true)}>
          {t("freshStart.start")}
        </button>
        {since && (
          <button type="button" className="button" onClick={() => run(undo)}>
            {t("freshStart.undo")}
          </button>
        )}
      </div>
      {isAsking && (
        <ConfirmDialog
          {...texts("freshStart.question")}
          onConfirm={() => run(start)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
