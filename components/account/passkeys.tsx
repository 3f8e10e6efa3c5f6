import type { ReactNode } from "react";
import { addPasskey, canUsePasskeys } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { passkeyText as text } from "@/lib/messages/account";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { RemovableList } from "./removable-list";

export function Passkeys(): ReactNode {
  const passkeys = useAnswer("GET /api/auth/passkey/list-user-passkeys", {});
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{text.title}</h2>
      <Loaded answer={passkeys}>
        {(data) => (
          <RemovableList
            removal={text.removal}
            items={data.map(({ id, createdAt }, index) => ({
              id,
              name: text.name(index + 1),
              note: text.added(createdAt),
              remove: () => request("POST /api/auth/passkey/delete-passkey", { body: { id } }),
            }))}
          />
        )}
      </Loaded>
      {canUsePasskeys() ? (
        // better-auth's own client makes this change, so the data layer does not hear of it.
        <ActionForm submit={text.add} action={() => addPasskey().then(passkeys.retry)} />
      ) : (
        <p className="note m-0">{text.needSecurePage}</p>
      )}
    </section>
  );
}
