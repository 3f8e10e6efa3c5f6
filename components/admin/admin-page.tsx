"use client";

import { type ReactNode, useState } from "react";
import type { PoolSummary } from "@/lib/api/admin";
import { hasStatus } from "@/lib/client/api/request";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { AuditLog } from "./audit-log";
import { Dailies } from "./dailies";
import { GameInspector } from "./game-inspector";
import { Names } from "./names";
import { isReseeding, PoolPanel } from "./pool-panel";
import { Reports } from "./reports";
import { Upkeep } from "./upkeep";
import { Use } from "./usage";

const POLL_MS = 1000;

const whileReseeding = (data: { pools: PoolSummary[] } | undefined): number =>
  data?.pools.some(isReseeding) ? POLL_MS : 0;

export function AdminPage(): ReactNode {
  const [gameId, setGameId] = useState<string | null>(null);
  const pools = useAnswer("GET /api/admin/pool", {}, whileReseeding);

  if (hasStatus(pools.error, 401, 403)) {
    return (
      <p>
        This page is for admins. <a href="/account">Sign in</a> to an account that the operator has named with{" "}
        <code>golf admin grant EMAIL</code>.
      </p>
    );
  }
  return (
    <Loaded answer={pools}>
      {(data) => (
        <>
          <Reports />
          <Use />
          <section>
            <h2>Pools</h2>
            <div className="grid gap-4 lg:grid-cols-3">
              {data.pools.map((pool) => (
                <PoolPanel key={pool.rules} pool={pool} />
              ))}
            </div>
          </section>
          <Upkeep />
          <Dailies onOpenGame={setGameId} />
          <Names />
          <GameInspector id={gameId} onOpen={setGameId} />
          <AuditLog />
        </>
      )}
    </Loaded>
  );
}
