// The questions that come before anything is lost.
import { sentences } from "./formats";
import { t, texts } from "./t";

interface Question {
  title: string;
  about: string;
  confirm: string;
  cancel?: string;
}

const setAsideLost = (games: number): string | false => games > 0 && t("data.setAsideLost", { games });

export const askToSignOut = ({ own, setAside }: { own: number; setAside: number }): Question => ({
  ...texts("signOut.warning"),
  about: sentences(t("signOut.clears"), own > 0 && t("signOut.unsent", { games: own }), setAsideLost(setAside)),
});

export const askToDelete = (setAside: number): Question => ({
  ...texts("data.deleting"),
  about: sentences(t("data.deleting.about"), setAsideLost(setAside), t("data.forGood")),
});

export const askToClear = (owner: { isGuest: boolean } | null, setAside: number): Question => ({
  ...texts("data.clearing"),
  about: sentences(
    t("data.clearing.about"),
    owner && t("data.sentStays"),
    owner && owner.isGuest && t("data.guestNeedsLink"),
    setAsideLost(setAside),
    t("data.forGood"),
  ),
});

export const askToLeaveClub = (heir: string | null, isLast: boolean): Question => ({
  ...texts("clubSettings.leave"),
  about: isLast
    ? t("clubSettings.lastMember")
    : sentences(heir !== null && t("clubSettings.heir", { name: heir }), t("clubSettings.leave.about")),
});
