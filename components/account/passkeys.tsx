import type { ReactNode } from "react";
import { addPasskey, canUsePasskeys } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { formatDay } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { RemovableList } from "./removable-list";

export function Passkeys(): ReactNode {
  const passkeys = useAnswer("GET /api/auth/passkey/list-user-passkeys", {});
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{t("passkey.title")}</h2>
      <Loaded answer={passkeys}>
        {(data) => (
          <RemovableList
            removal={{
              verb: t("passkey.removal.verb"),
              label: (name) => t("passkey.removal.label", { name }),
              done: () => t("passkey.removal.done"),
            }}
            items={data.map(({ id, createdAt }, index) => ({
              id,
              name: t("passkey.name", { number: index + 1 }),
              note: t("passkey.added", { day: formatDay(createdAt) }),
              remove: () => request("POST /api/auth/passkey/delete-passkey", { body: { id } }),
            }))}
          />
        )}
      </Loaded>
      {canUsePasskeys() ? (
        // better-auth's own client makes this change, so the data layer does not hear of it.
        <ActionForm
          submit={t("passkey.add")}
          action={() =>
            addPasskey()
              .then(passkeys.retry)
              .then(() => t("passkey.nowAdded"))
          }
        />
      ) : (
        <p className="note m-0">{t("passkey.needSecurePage")}</p>
      )}
    </section>
  );
}
