import Bowser from "bowser";
import type { ReactNode } from "react";
import { authRequest } from "@/lib/client/account";
import { useFetched } from "../ui/use-fetched";
import { formatDay, RemovableList } from "./removable-list";

interface Session {
  id: string;
  token: string;
  userAgent: string | null;
  updatedAt: string;
}

function deviceName(userAgent: string | null): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return [browser.name || "A browser", os.name].filter(Boolean).join(" on ");
}

export function Devices({ currentId }: { currentId: string }): ReactNode {
  const { data: sessions = [], reload } = useFetched<Session[]>("/api/auth/list-sessions", currentId);
  const items = sessions.map(({ id, token, userAgent, updatedAt }) => ({
    id,
    name: deviceName(userAgent),
    note: id === currentId ? "This device" : `Last seen ${formatDay(updatedAt)}`,
    remove: id === currentId ? undefined : () => authRequest("revoke-session", { token }).then(reload),
  }));
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">Your devices</h2>
      <RemovableList items={items} verb="Revoke" />
    </section>
  );
}
