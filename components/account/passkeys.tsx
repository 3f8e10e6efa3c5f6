import type { ReactNode } from "react";
import { addPasskey, canUsePasskeys } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { words } from "@/lib/messages/words";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { RemovableList } from "./removable-list";

export function Passkeys(): ReactNode {
  const passkeys = useAnswer("GET /api/auth/passkey/list-user-passkeys", {});
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{words.passkeyText.title}</h2>
      <Loaded answer={passkeys}>
        {(data) => (
          <RemovableList
            removal={words.passkeyText.removal}
            items={data.map(({ id, createdAt }, index) => ({
              id,
              name: words.passkeyText.name(index + 1),
              note: words.passkeyText.added(createdAt),
              remove: () => request("POST /api/auth/passkey/delete-passkey", { body: { id } }),
            }))}
          />
        )}
      </Loaded>
      {canUsePasskeys() ? (
        // better-auth's own client makes this change, so the data layer does not hear of it.
        <ActionForm submit={words.passkeyText.add} action={() => addPasskey().then(passkeys.retry)} />
      ) : (
        <p className="note m-0">{words.passkeyText.needSecurePage}</p>
      )}
    </section>
  );
}
