import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { QrCode } from "../ui/qr-code";
import { ShareButton } from "../ui/share-button";

interface InviteProps {
  /** On this site. A secret goes in the fragment, which reaches no server's log. */
  path: string;
  /** The sentence that is shared ahead of the link. */
  message: string;
  isPrimary?: boolean;
}

/** A link to hand to others: to scan, to copy or to share. */
export function Invite({ path, message, isPrimary }: InviteProps): ReactNode {
  const link = location.origin + path;
  return (
    <div className="grid gap-3">
      <div className="justify-self-center">
        <QrCode text={link} label={words.inviteText.qrCode} />
      </div>
      <label className="field">
        <span>{words.inviteText.link}</span>
        <input readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <ShareButton key={link} label={words.inviteText.share} text={`${message}\n${link}`} isPrimary={isPrimary} />
    </div>
  );
}
