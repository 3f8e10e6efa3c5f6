import { useState } from "react";
import { describeFailure } from "../ui/describe-failure";
import { dismissNotice, notify, notifyFailure, notifyOnNextPage } from "../ui/notice";

export interface Action {
  /** Runs work unless some is under way. Text that it gives is shown in the site's notice, and so is its failure. */
  run(work: () => Promise<unknown>): Promise<void>;
  isBusy: boolean;
}

export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    dismissNotice();
    try {
      const news = await work();
      if (typeof news === "string") notify(news);
    } catch (error) {
      notifyFailure(describeFailure(error));
    }
    setBusy(false);
  }

  return { run, isBusy };
}

/**
 * Ends an action on another page, which shows any `news`.
 * It stays busy until Back brings this one out again, so a second tap does nothing.
 */
export function leaveFor(path: string, how: "assign" | "replace" = "assign", news?: string): Promise<void> {
  if (news) notifyOnNextPage(news);
  location[how](path);
  return new Promise((resolve) => addEventListener("pageshow", ({ persisted }) => persisted && resolve()));
}
