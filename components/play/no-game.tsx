import type { ReactNode } from "react";
import { t } from "@/lib/messages/table";
import { describeCommonFailure } from "../ui/describe-common-failure";

export function NoGame({ failure }: { failure: Error }): ReactNode {
  return (
    <div className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center text-xl">
      <p role="alert">{describeCommonFailure(failure)}</p>
      <div className="flex flex-wrap justify-center gap-2 text-base">
        <button type="button" className="button" onClick={() => location.reload()}>
          {t("site.reload")}
        </button>
        <a href="/" className="button primary">
          {t("site.backToTable")}
        </a>
      </div>
    </div>
  );
}
