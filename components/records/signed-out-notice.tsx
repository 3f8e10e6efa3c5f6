import type { ReactNode } from "react";
import { Rich } from "../ui/rich";
import { useSyncState } from "../ui/use-client";

export function SignedOutNotice(): ReactNode {
  return (
    useSyncState().trouble === "signed-out" && (
      <p className="panel m-0">
        <Rich id="account.signedOutNotice" links={{ account: "/account" }} />
      </p>
    )
  );
}
