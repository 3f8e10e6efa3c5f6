import type { ReactNode } from "react";
import { useSyncState } from "../ui/use-client";

export function SignedOutNotice(): ReactNode {
  return (
    useSyncState().trouble === "signed-out" && (
      <p className="panel m-0">
        This device has been signed out. <a href="/account">Sign in to keep saving</a>, and to see all your games.
      </p>
    )
  );
}
