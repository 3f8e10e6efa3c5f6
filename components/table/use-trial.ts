import { useMemo } from "react";
import { Trial, type TrialState } from "@/lib/client/table/trial";
import type { Step } from "@/lib/engine/replay";
import { useReadable } from "../ui/use-readable";

/** A trial from `step`, and how it stands. Another step has a new trial. */
export function useTrial(step: Step, startsOver?: ConstructorParameters<typeof Trial>[1]): [Trial, TrialState] {
  const trial = useMemo(() => new Trial(step, startsOver), [step, startsOver]);
  return [trial, useReadable(trial.state, trial.state.get())!];
}
