import { type ReactNode, useEffect, useRef, useState } from "react";
import type { PoolCheck, PoolSummary } from "@/lib/api/admin";
import { request } from "@/lib/client/api/request";
import { LEVELS } from "@/lib/engine/deal";
import { plural } from "@/lib/messages/english";
import { useAction } from "../data/use-action";

const FAULTS_SHOWN = 10;

export function PoolChecker({ pool }: { pool: PoolSummary }): ReactNode {
  const action = useAction();
  const [check, setCheck] = useState<PoolCheck | null>(null);
  const stopped = useRef(false);
  const stop = (): void => void (stopped.current = true);
  useEffect(() => stop, []);

  async function verify(): Promise<void> {
    stopped.current = false;
    let sum: PoolCheck = { checked: 0, faults: [], next: 0 };
    setCheck(sum);
    for (const level of [undefined, ...LEVELS]) {
      sum = { ...sum, next: 0 };
      while (sum.next !== null && !stopped.current) {
        const part: PoolCheck = await request("POST /api/admin/pool/checks", {
          body: { rules: pool.rules, from: sum.next, level },
        });
        sum = { checked: sum.checked + part.checked, faults: [...sum.faults, ...part.faults], next: part.next };
        setCheck(sum);
      }
    }
  }

  const size = Math.max(
    LEVELS.reduce((sum, level) => sum + pool.levels[level], pool.size),
    check?.checked ?? 0,
  );
  return (
    <div className="grid gap-2">
      <button type="button" className="button" onClick={action.isBusy ? stop : () => action.run(verify)}>
        {action.isBusy ? "Stop verifying" : "Verify again"}
      </button>
      {action.isBusy && <progress aria-label="Verification" value={check?.checked ?? 0} max={size} />}
      <div role="status" className={check?.faults.length ? "problem" : "note"}>
        {check &&
          !action.isBusy &&
          `Solved ${check.checked} of ${size} deals again: ${plural(check.faults.length, { one: "# fault", other: "# faults" })}.`}
      </div>
      {check?.faults.slice(0, FAULTS_SHOWN).map(({ number, problem }, index) => (
        <div key={index} className="note">
          Deal {number}: {problem}.
        </div>
      ))}
    </div>
  );
}
