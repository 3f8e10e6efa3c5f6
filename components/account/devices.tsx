import Bowser from "bowser";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { LinkCode, LinkCodeFate } from "@/lib/api/players";
import { getAccount } from "@/lib/client/account";
import { onLocalClock, request } from "@/lib/client/api/request";
import type { Identity } from "@/lib/client/games/ownership";
import { formatDay } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { QrCode } from "../ui/qr-code";
import { Rich } from "../ui/rich";
import { RemovableList } from "./removable-list";

function deviceName(userAgent: string | null): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  const name = browser.name || t("device.unknownBrowser");
  return os.name ? t("device.name", { browser: name, system: os.name }) : name;
}

export function Devices(): ReactNode {
  const sessions = useAnswer("GET /api/auth/list-sessions", {});
  const currentId = useAnswer("GET /api/auth/get-session", {}).data?.session.id;
  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{t("device.title")}</h2>
      <Loaded answer={sessions}>
        {(data) =>
          currentId && (
            <RemovableList
              removal={{
                verb: t("device.removal.verb"),
                label: (name) => t("device.removal.label", { name }),
                done: (name) => t("device.removal.done", { name }),
              }}
              items={data.map(({ id, token, userAgent, updatedAt }) => ({
                id,
                name: deviceName(userAgent),
                note: id === currentId ? t("device.thisOne") : t("device.lastSeen", { day: formatDay(updatedAt) }),
                remove:
                  id === currentId ? undefined : () => request("POST /api/auth/revoke-session", { body: { token } }),
              }))}
            />
          )
        }
      </Loaded>
    </section>
  );
}

const everyTwoSeconds = (): number => 2000;
const bringIntoView = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: "center" });

function describeFate({ status, userAgent }: LinkCodeFate): string | null {
  if (status === "waiting") return null;
  return status === "used" ? t("deviceLink.joined", { device: deviceName(userAgent) }) : t(`deviceLink.${status}`);
}

/** Shows a code for as long as it works. */
function Code({ id, code, onEnd }: LinkCode & { onEnd(fate: string): void }): ReactNode {
  const { data } = useAnswer("GET /api/device-links/{id}", { params: { id } }, everyTwoSeconds);
  const sessions = useAnswer("GET /api/auth/list-sessions", {});
  const end = useEffectEvent((fate: string) => {
    sessions.retry();
    onEnd(fate);
  });
  const fate = data && describeFate(data);
  useEffect(() => void (fate && end(fate)), [fate]);
  return (
    <div ref={bringIntoView} className="grid justify-items-center gap-2 text-center">
      {/* In the fragment, the code reaches no server log. */}
      <QrCode text={`${location.origin}/link#${code}`} label={t("deviceLink.qrCode")} />
      <output className="font-display text-4xl tracking-widest select-all">{code}</output>
      <p className="note m-0">
        <Rich id="deviceLink.howTo" values={{ host: location.host }} />
      </p>
    </div>
  );
}

export function LinkDevice({ player }: { player: Identity | null }): ReactNode {
  /** A code, or a sentence on what became of the last. */
  const [shown, setShown] = useState<LinkCode | string | null>(null);
  const invitation = typeof shown === "string" ? null : shown;

  useEffect(() => {
    if (!invitation) return;
    const timer = setTimeout(setShown, onLocalClock(invitation.expiresAt) - Date.now(), t("deviceLink.expired"));
    return () => clearTimeout(timer);
  }, [invitation]);

  async function invite({ id }: Identity): Promise<void> {
    // The new code cancels the last, which is then no news.
    setShown(null);
    setShown(await getAccount().createLinkCode(id));
  }

  return (
    <section className="panel grid gap-3">
      <h2 className="m-0 text-2xl">{t("deviceLink.title")}</h2>
      <div aria-live="polite">
        {invitation ? (
          <Code key={invitation.id} {...invitation} onEnd={setShown} />
        ) : typeof shown === "string" ? (
          <p className="font-semibold text-accent">{shown}</p>
        ) : (
          <p>{player ? t("deviceLink.about") : t("deviceLink.playFirst")}</p>
        )}
      </div>
      {player && (
        <ActionForm
          submit={invitation ? t("deviceLink.another") : t("deviceLink.show")}
          action={() => invite(player)}
        />
      )}
      <a href="/link" className="button">
        {t("deviceLink.haveCode")}
      </a>
    </section>
  );
}
