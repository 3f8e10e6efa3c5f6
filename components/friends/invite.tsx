import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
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
        <QrCode text={link} label={t("invite.qrCode")} />
      </div>
      <label className="field">
        <span>{t("invite.link")}</span>
        <input readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <ShareButton key={link} label={t("invite.share")} text={`${message}\n${link}`} isPrimary={isPrimary} />
    </div>
  );
}
