import { type ReactNode, useState } from "react";
import { describeFailure } from "../ui/describe-failure";

export interface Action {
  /** Runs work unless some is under way. Text that it gives is shown as news, and its failure as a problem. */
  run(work: () => Promise<unknown>): Promise<void>;
  isBusy: boolean;
  report: ReactNode;
}

export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [result, setResult] = useState<{ text: string; isProblem: boolean } | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setResult(null);
    try {
      const text = await work();
      if (typeof text === "string") setResult({ text, isProblem: false });
    } catch (error) {
      setResult({ text: describeFailure(error), isProblem: true });
    }
    setBusy(false);
  }

  const report = result && (
    <p role="alert" className={result.isProblem ? "problem m-0" : "m-0 font-semibold text-accent"}>
      {result.text}
    </p>
  );
  return { run, isBusy, report };
}

/** Ends an action on another page. It stays busy until Back brings this one out again, so a second tap does nothing. */
export function leaveFor(path: string, how: "assign" | "replace" = "assign"): Promise<void> {
  location[how](path);
  return new Promise((resolve) => addEventListener("pageshow", ({ persisted }) => persisted && resolve()));
}
