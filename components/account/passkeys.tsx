import type { ReactNode } from "react";
import { addPasskey, authRequest, canUsePasskeys } from "@/lib/client/account";
import { ActionForm } from "../ui/action-form";
import { useFetched } from "../ui/use-fetched";
import { formatDay, RemovableList } from "./removable-list";

export function Passkeys(): ReactNode {
  const { data: passkeys = [], reload } = useFetched<{ id: string; createdAt: string }[]>(
    "/api/auth/passkey/list-user-passkeys",
  );
  const items = passkeys.map(({ id, createdAt }, index) => ({
    id,
    name: `Passkey ${index + 1}`,
    note: `Added ${formatDay(createdAt)}`,
    remove: () => authRequest("passkey/delete-passkey", { id }).then(reload),
  }));
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">Passkeys</h2>
      <RemovableList items={items} verb="Remove" />
      {canUsePasskeys() ? (
        <ActionForm submit="Add a passkey" action={() => addPasskey().then(reload)} />
      ) : (
        <p className="note m-0">Passkeys need the site to be opened over HTTPS by name, or as localhost.</p>
      )}
    </section>
  );
}
