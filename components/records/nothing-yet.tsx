import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { MiniRun } from "../ui/mini-run";

export function NothingYet({ message }: { message: string }): ReactNode {
  return (
    <div className="panel grid justify-items-center gap-4 py-10 text-center">
      <MiniRun ranks="6789" />
      <p className="m-0 max-w-sm">{message}</p>
      <a href="/" className="button primary">
        {t("games.play")}
      </a>
    </div>
  );
}
