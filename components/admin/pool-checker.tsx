import { type ReactNode, useEffect, useRef, useState } from "react";
import type { PoolCheck, PoolSummary } from "@/lib/api/admin";
import { request } from "@/lib/client/request";
import { count } from "@/lib/client/wording";
import { Problem } from "./problem";
import { type Changes, useAction } from "./use-remote";

const FAULTS_SHOWN = 10;

export function PoolChecker({ pool, changes }: { pool: PoolSummary; changes: Changes }): ReactNode {
  const action = useAction(changes);
  const [check, setCheck] = useState<PoolCheck | null>(null);
  const stopped = useRef(false);
  const stop = (): void => void (stopped.current = true);
  useEffect(() => stop, []);

  async function verify(): Promise<void> {
    stopped.current = false;
    let sum: PoolCheck = { checked: 0, faults: [], next: 0 };
    setCheck(sum);
    while (sum.next !== null && !stopped.current) {
      const part = await request<PoolCheck>("POST", "/api/admin/pool/checks", { rules: pool.rules, from: sum.next });
      sum = { checked: sum.checked + part.checked, faults: [...sum.faults, ...part.faults], next: part.next };
      setCheck(sum);
    }
  }

  return (
    <div className="grid gap-2">
      <button type="button" className="button" onClick={action.busy ? stop : () => action.run(verify)}>
        {action.busy ? "Stop verifying" : "Verify again"}
      </button>
      {action.busy && (
        <progress aria-label="Verification" className="w-full accent-accent" value={check?.checked} max={pool.size} />
      )}
      <div role="status" className={check?.faults.length ? "problem" : "note"}>
        {check &&
          !action.busy &&
          `Solved ${check.checked} of ${pool.size} deals again: ${count(check.faults.length, "fault")}.`}
      </div>
      {check?.faults.slice(0, FAULTS_SHOWN).map(({ number, problem }, index) => (
        <div key={index} className="note">
          Deal {number}: {problem}.
        </div>
      ))}
      <Problem>{action.problem}</Problem>
    </div>
  );
}
