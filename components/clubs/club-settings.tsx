import type { ReactNode } from "react";
import type { Club } from "@/lib/api/clubs";
import { MAX_NAME_LENGTH } from "@/lib/api/limits";
import { request } from "@/lib/client/api/request";
import { askToLeaveClub } from "@/lib/messages/account";
import { isolate } from "@/lib/messages/people";
import { t, texts } from "@/lib/messages/t";
import { ActionForm, Field } from "../data/action-form";
import { leaveFor } from "../data/use-action";
import { useConfirmed } from "../data/use-confirmed";
import { NicknameForm } from "../friends/nickname-form";
import { ReportName } from "../friends/report-name";
import { memberName } from "./names";

/** What a member can change, and what the owner can. */
export function ClubSettings({ club }: { club: Club }): ReactNode {
  const { id, members } = club;
  const params = { id };
  const { button, report } = useConfirmed();
  const ownsIt = members.some(({ isYou, isOwner }) => isYou && isOwner);
  const next = members.find(({ isYou }) => !isYou);

  const replaceInvite = (): Promise<unknown> => request("POST /api/clubs/{id}/invite", { params });
  const rename = ({ club: name }: Record<string, string>): Promise<string> =>
    request("PUT /api/clubs/{id}/name", { params, body: { name } }).then(() => t("clubSettings.renamed"));
  async function remove(member: string): Promise<string> {
    await request("DELETE /api/clubs/{id}/members/{member}", { params: { id, member } });
    return t("clubSettings.removed");
  }
  async function handOver(member: string): Promise<string> {
    await request("PUT /api/clubs/{id}/owner", { params, body: { member } });
    return t("clubSettings.heirNow", { name: memberName(club, member) });
  }
  const toMyClubs = (news: "left" | "closed"): Promise<void> =>
    leaveFor("/clubs", "replace", t(`clubSettings.${news}`, { club: isolate(club.name) }));

  return (
    <details className="panel">
      <summary className="font-display text-[1.6rem] font-bold">{t("clubSettings.title")}</summary>
      <div className="mt-3 grid grid-cols-1 gap-5">
        <ul className="club-list">
          {members.map(({ id: member, isYou, isOwner }) => (
            <li key={member} className="flex-wrap">
              <span className="name basis-24">{memberName(club, member)}</span>
              {isOwner && <span className="note">{t("clubSettings.owner")}</span>}
              {ownsIt && !isYou && (
                <div role="group" aria-label={memberName(club, member)}>
                  {button(
                    texts("clubSettings.handOver", { name: memberName(club, member) }),
                    () => handOver(member),
                    "aside-link",
                  )}
                  {button(
                    texts("clubSettings.remove", { name: memberName(club, member) }),
                    () => remove(member),
                    "aside-link",
                  )}
                </div>
              )}
            </li>
          ))}
        </ul>
        <ReportName players={members} place={{ club: id }} />
        {report}
        <NicknameForm />
        {ownsIt && (
          <ActionForm submit={t("clubSettings.rename")} action={rename}>
            <Field label={t("clubs.name")} name="club" defaultValue={club.name} maxLength={MAX_NAME_LENGTH} />
          </ActionForm>
        )}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          {ownsIt &&
            button(texts("clubSettings.replace"), () => replaceInvite().then(() => t("clubSettings.replaced")))}
          {button(
            askToLeaveClub(ownsIt && next ? memberName(club, next.id) : null, !next),
            () => request("POST /api/clubs/{id}/leave", { params }).then(() => toMyClubs(next ? "left" : "closed")),
            "button danger",
          )}
          {ownsIt &&
            button(
              texts("clubSettings.close"),
              () => request("DELETE /api/clubs/{id}", { params }).then(() => toMyClubs("closed")),
              "button danger",
            )}
        </div>
      </div>
    </details>
  );
}
