import type { ReactNode } from "react";
import { accountText } from "@/lib/messages/account";
import { Rich } from "../ui/rich";
import { useSyncState } from "../ui/use-client";

export function SignedOutNotice(): ReactNode {
  return (
    useSyncState().trouble === "signed-out" && (
      <p className="panel m-0">
        <Rich text={accountText.signedOutNotice} links={{ account: "/account" }} />
      </p>
    )
  );
}
