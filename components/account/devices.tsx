import Bowser from "bowser";
import type { ReactNode } from "react";
import { request } from "@/lib/client/api/request";
import { deviceText as text } from "@/lib/messages/account";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { RemovableList } from "./removable-list";

function deviceName(userAgent: string | null): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return text.name(browser.name, os.name);
}

export function Devices({ currentId }: { currentId: string }): ReactNode {
  const sessions = useAnswer("GET /api/auth/list-sessions", {});
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{text.title}</h2>
      <Loaded answer={sessions}>
        {(data) => (
          <RemovableList
            removal={text.removal}
            items={data.map(({ id, token, userAgent, updatedAt }) => ({
              id,
              name: deviceName(userAgent),
              note: id === currentId ? text.thisOne : text.lastSeen(updatedAt),
              remove:
                id === currentId ? undefined : () => request("POST /api/auth/revoke-session", { body: { token } }),
            }))}
          />
        )}
      </Loaded>
    </section>
  );
}
