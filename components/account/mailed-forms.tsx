"use client";

// The pages that a mailed link opens. Its token is in the fragment, and is spent only by a press.
import { type ReactNode, useState } from "react";
import useSWRImmutable from "swr/immutable";
import type { InputOf } from "@/lib/api/endpoints";
import { hasStatus, request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { t } from "@/lib/messages/t";
import { ActionForm } from "../data/action-form";
import { Rich } from "../ui/rich";
import { useFragment } from "../ui/use-fragment";
import { NewPasswordField } from "./fields";

type Purpose = InputOf<"POST /api/mailed-links/check">["body"]["purpose"];

/** Says at once if a link is dead, before anything is typed. If the site cannot say, the form is left to find out. */
function IfLinkWorks({
  purpose,
  token,
  children,
}: {
  purpose: Purpose;
  token: string;
  children: ReactNode;
}): ReactNode {
  // The fragment reads as empty until the page is running, so the address is read afresh.
  const { data, error, isLoading } = useSWRImmutable([purpose, token], () =>
    request("POST /api/mailed-links/check", { body: { purpose, token: location.hash.slice(1) } }),
  );
  if (data?.works === false || hasStatus(error, 400)) {
    return (
      <div className="panel grid max-w-md gap-3">
        <p role="alert" className="problem m-0">
          {t("serverFailures.bad_token")}
        </p>
        <a href="/account#sign-in" className="button primary">
          {t("account.goTo")}
        </a>
      </div>
    );
  }
  return isLoading && !error ? <p className="note">{t("site.loading")}</p> : children;
}

export function ResetForm(): ReactNode {
  const token = useFragment();
  const [isDone, setDone] = useState(false);

  async function reset({ newPassword }: Record<string, string>): Promise<void> {
    await request("POST /api/auth/reset-password", { body: { newPassword, token } });
    setDone(true);
    await getClient().sync.catchUp();
  }

  if (isDone) {
    return (
      <p role="alert">
        <Rich id="reset.done" links={{ account: "/account#sign-in" }} />
      </p>
    );
  }
  return (
    <IfLinkWorks purpose="reset-password" token={token}>
      <ActionForm className="panel max-w-md" submit={t("reset.submit")} isPrimary action={reset}>
        <NewPasswordField label={(least) => t("fields.newPassword", { least })} name="newPassword" />
        <p className="note m-0">{t("reset.about")}</p>
      </ActionForm>
    </IfLinkWorks>
  );
}

export function NewAddressForm(): ReactNode {
  const token = useFragment();
  const [email, setEmail] = useState<string | null>(null);

  async function confirm(): Promise<void> {
    setEmail((await request("POST /api/email-changes/confirm", { body: { token } })).email);
  }

  if (email) {
    return (
      <p role="alert">
        <Rich id="newAddress.done" slots={{ email }} links={{ account: "/account#sign-in" }} />
      </p>
    );
  }
  return (
    <IfLinkWorks purpose="change-email" token={token}>
      <ActionForm className="panel max-w-md" submit={t("newAddress.submit")} isPrimary action={confirm}>
        <p className="m-0">{t("newAddress.about")}</p>
      </ActionForm>
    </IfLinkWorks>
  );
}
