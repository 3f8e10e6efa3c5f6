"use client";

import { type ReactNode, useEffect, useState } from "react";
import type { PoolSummary } from "@/lib/api/admin";
import { hasStatus } from "@/lib/client/request";
import { AuditLog } from "./audit-log";
import { Dailies } from "./dailies";
import { GameInspector } from "./game-inspector";
import { Names } from "./names";
import { isReseeding, PoolPanel } from "./pool-panel";
import { Problem } from "./problem";
import { useChanges, useRemote } from "./use-remote";

const POLL_MS = 1000;

export function AdminPage(): ReactNode {
  const changes = useChanges();
  const [polls, setPolls] = useState(0);
  const [gameId, setGameId] = useState<string | null>(null);
  const remote = useRemote<{ pools: PoolSummary[] }>("/api/admin/pool", changes.count + polls);
  const { data, error } = remote;
  const refused = hasStatus(error, 401, 403);

  useEffect(() => {
    if (refused || !(remote.error || remote.data?.pools.some(isReseeding))) return;
    const timer = setTimeout(() => setPolls((before) => before + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [remote, refused]);

  if (refused) {
    return (
      <p>
        This page is for admins. <a href="/account">Sign in</a> to an account that the operator has named with{" "}
        <code>golf admin grant EMAIL</code>.
      </p>
    );
  }
  if (!data) return remote.error ? <Problem>{remote.error.message}</Problem> : <p className="note">Loading…</p>;

  return (
    <>
      <Problem>{remote.error?.message}</Problem>
      <section>
        <h2>Pools</h2>
        <div className="grid gap-4 lg:grid-cols-3">
          {data.pools.map((pool) => (
            <PoolPanel key={pool.rules} pool={pool} changes={changes} />
          ))}
        </div>
      </section>
      <Dailies changes={changes} onOpenGame={setGameId} />
      <Names changes={changes} />
      <GameInspector id={gameId} onOpen={setGameId} changes={changes} />
      <AuditLog changes={changes} />
    </>
  );
}
