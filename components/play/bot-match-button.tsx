import type { ReactNode } from "react";
import { getAccount } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { matchPath } from "@/lib/client/table/links";
import type { Bot } from "@/lib/engine/match";
import type { Rules } from "@/lib/engine/rules";
import { t } from "@/lib/messages/t";
import { leaveFor, useAction } from "../data/use-action";

/** Makes a one-hole match, seats a bot and starts it. */
export function BotMatchButton({ rules, bot }: { rules: Rules; bot: Bot }): ReactNode {
  const { run, isBusy } = useAction();
  async function start(): Promise<void> {
    const { id: as } = await getAccount().becomePlayer();
    const { id } = await request("POST /api/matches", { as, body: { rules, holes: 1 } });
    await request("POST /api/matches/{id}/seats", { as, params: { id }, body: { bot } });
    await request("POST /api/matches/{id}/start", { as, params: { id } });
    await leaveFor(matchPath(id));
  }
  return (
    <div className="grid">
      <button type="button" className="button" aria-disabled={isBusy} onClick={() => run(start)}>
        {t("newGame.botMatch")}
      </button>
    </div>
  );
}
