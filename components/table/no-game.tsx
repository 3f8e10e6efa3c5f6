import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { describeCommonFailure } from "../ui/describe-common-failure";

export function NoGame({ failure }: { failure: Error }): ReactNode {
  return (
    <div className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center text-xl">
      <p role="alert">{describeCommonFailure(failure)}</p>
      <div className="flex flex-wrap justify-center gap-2 text-base">
        <button type="button" className="button" onClick={() => location.reload()}>
          {words.siteText.reload}
        </button>
        <a href="/" className="button primary">
          {words.siteText.backToTable}
        </a>
      </div>
    </div>
  );
}
