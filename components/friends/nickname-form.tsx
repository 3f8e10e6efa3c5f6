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

/** A field for any form, which may be left empty. It suggests an account's name. */
export function NicknameField(): ReactNode {
  const naming = useNaming();
  const noteId = useId();
  return (
    <div>
      <Field
        label={t("nickname.label")}
        name="nickname"
        required={false}
        defaultValue={naming?.nickname ?? naming?.accountName ?? ""}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        aria-describedby={noteId}
      />
      <p id={noteId} className="note mt-1 mb-0">
        {naming?.nickname && !naming.name ? t("nickname.hidden") : t("nickname.about")}
      </p>
    </div>
  );
}

/** Makes the visitor a player, under the name in a `NicknameField` if there is one, and gives their id. */
export async function introduce({ nickname }: Record<string, string>): Promise<string> {
  const { id } = await getAccount().becomePlayer();
  if (nickname?.trim()) await request("PUT /api/me/nickname", { as: id, body: { nickname } });
  return id;
}

async function save({ nickname }: Record<string, string>): Promise<string> {
  const { id } = await getAccount().becomePlayer();
  const saved = await request("PUT /api/me/nickname", { as: id, body: { nickname: nickname.trim() || null } });
  return saved.nickname === null ? t("nickname.removed") : t("nickname.saved");
}

/** Sets, changes or removes the player's nickname. */
export function NicknameForm({ className }: { className?: string }): ReactNode {
  return (
    <ActionForm className={className} submit={t("nickname.save")} action={save}>
      <NicknameField />
    </ActionForm>
  );
}
