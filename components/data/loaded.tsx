import type { ReactNode } from "react";
import { t } from "@/lib/messages/table";
import { describeFailure } from "../ui/describe-failure";
import type { Answer } from "./use-answer";

interface LoadedProps<Data> {
  answer: Answer<Data>;
  children(data: Data): ReactNode;
}

/** Shows an answer once it has come. Until then it says so, and a failure offers another try. */
export function Loaded<Data>({ answer: { data, error, retry }, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      {error && (
        <div className="flex flex-wrap items-center gap-x-3">
          <p role="alert" className="problem">
            {describeFailure(error)}
          </p>
          <button type="button" className="button" onClick={retry}>
            {t("site.tryAgain")}
          </button>
        </div>
      )}
      {data !== undefined ? children(data) : !error && <p className="note">{t("site.loading")}</p>}
    </>
  );
}
