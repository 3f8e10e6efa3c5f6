import { type ReactNode, useEffect, useState } from "react";
import { encode } from "uqr";
import { createLinkCode } from "@/lib/client/account";
import { onLocalClock } from "@/lib/client/api/request";
import { linkText } from "@/lib/messages/account";
import { ActionForm } from "../data/action-form";
import { Rich } from "../ui/rich";

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      role="img"
      aria-label={linkText.qrCode}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="w-48 rounded-lg"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function LinkDevice({ canInvite }: { canInvite: boolean }): ReactNode {
  const [link, setLink] = useState<{ code: string; expiresAt: string } | null>(null);

  useEffect(() => {
    if (!link) return;
    const timer = setTimeout(setLink, onLocalClock(link.expiresAt) - Date.now(), null);
    return () => clearTimeout(timer);
  }, [link]);

  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{linkText.title}</h2>
      {link && (
        <div className="grid justify-items-center gap-2 text-center" aria-live="polite">
          {/* In the fragment, the code reaches no server log. */}
          <QrCode text={`${location.origin}/link#${link.code}`} />
          <output className="font-display text-4xl tracking-widest select-all">{link.code}</output>
          <p className="note m-0">
            <Rich text={linkText.howTo(location.host)} />
          </p>
        </div>
      )}
      {canInvite ? (
        <ActionForm submit={link ? linkText.another : linkText.show} action={() => createLinkCode().then(setLink)} />
      ) : (
        <p className="m-0">{linkText.playFirst}</p>
      )}
      <a href="/link" className="button">
        {linkText.haveCode}
      </a>
    </section>
  );
}
