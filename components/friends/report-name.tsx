import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { NamePlace } from "@/lib/api/reports";
import { getAccount } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Dialog } from "../ui/dialog";

interface ReportNameProps {
  /** Those who are shown at `place`. */
  players: readonly { name: string | null; isYou: boolean }[];
  place: NamePlace;
}

/** A quiet button under a list of players, if any but the reader has a name. */
export function ReportName({ players, place }: ReportNameProps): ReactNode {
  const shown = [...new Set(players.flatMap(({ name, isYou }) => (isYou || name === null ? [] : name)))];
  // Held while the dialog is open, since the list behind it changes.
  const [names, setNames] = useState<string[] | null>(null);

  async function send({ name }: Record<string, string>): Promise<string> {
    const { id } = await getAccount().becomePlayer();
    await request("POST /api/name-reports", { as: id, body: { name, place } });
    return t("report.sent");
  }

  return (
    <>
      {shown.length > 0 && (
        <button
          type="button"
          className="note mt-1 flex min-h-11 items-center gap-1.5 underline"
          onClick={() => setNames(shown)}
        >
          <Flag className="size-4" />
          <span>{t("report.open")}</span>
        </button>
      )}
      {names && (
        <Dialog title={t("report.open")} onClose={() => setNames(null)}>
          <ActionForm submit={t("report.send")} isPrimary action={send}>
            <p className="m-0">{t("report.about")}</p>
            <label className="field">
              <span>{t("report.which")}</span>
              <select name="name" required defaultValue="" className="w-full min-w-0">
                <option value="" disabled>
                  {t("report.choose")}
                </option>
                {names.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          </ActionForm>
        </Dialog>
      )}
    </>
  );
}
