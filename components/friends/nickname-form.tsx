import { type ReactNode, useId } from "react";
import { MAX_NAME_LENGTH } from "@/lib/api/limits";
import type { Naming } from "@/lib/api/players";
import { getAccount } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { t } from "@/lib/messages/t";
import { ActionForm, Field } from "../data/action-form";
import { useAnswer } from "../data/use-answer";
import { useSyncState } from "../ui/use-client";

/** Undefined for a visitor who is nobody yet, and until the server has answered. */
export function useNaming(): Naming | undefined {
  const { player } = useSyncState();
  return useAnswer("GET /api/me/nickname", player ? {} : null).data;
}

/** For beside an account's name. */
export function HiddenNameNote(): ReactNode {
  return useNaming()?.isHidden && <p className="problem m-0">{t("nickname.accountHidden")}</p>;
}

/** A field for any form, which may be left empty. It suggests an account's name, until that has been turned down. */
export function NicknameField(): ReactNode {
  const naming = useNaming();
  const noteId = useId();
  const offered = naming?.nickname ?? (naming?.nameless ? null : naming?.accountName) ?? "";
  return (
    <div>
      <Field
        label={t("nickname.label")}
        name="nickname"
        required={false}
        defaultValue={offered}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        aria-describedby={noteId}
      />
      <input type="hidden" name="offeredName" value={offered} />
      <p id={noteId} className={`mt-1 mb-0 ${naming?.isHidden ? "problem" : "note"}`}>
        {naming?.isHidden ? t("nickname.hidden") : t("nickname.about")}
      </p>
    </div>
  );
}

function rename(as: string, typed: string): Promise<Naming> {
  const nickname = typed.trim() || null;
  return request("PUT /api/me/nickname", { as, body: { nickname, nameless: nickname === null } });
}

/** Makes the visitor a player, under whatever a `NicknameField` holds, and gives their id. */
export async function introduce({ nickname = "", offeredName }: Record<string, string>): Promise<string> {
  const { id } = await getAccount().becomePlayer();
  // A field that is empty only because the player's name has not come yet must not wipe that name.
  if (nickname.trim() || offeredName) await rename(id, nickname);
  return id;
}

async function save({ nickname }: Record<string, string>): Promise<string> {
  const { id } = await getAccount().becomePlayer();
  return (await rename(id, nickname)).nameless ? t("nickname.removed") : t("nickname.saved");
}

/** Sets, changes or removes the player's nickname. */
export function NicknameForm({ className }: { className?: string }): ReactNode {
  return (
    <ActionForm className={className} submit={t("nickname.save")} action={save}>
      <NicknameField />
    </ActionForm>
  );
}
