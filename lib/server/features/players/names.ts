export interface Named {
  name: string;
  nickname: string | null;
  /** The player has chosen to go without a name among friends. */
  nameless: boolean;
  isAnonymous: boolean;
  /** Set by an admin. It hides the nickname too. */
  nameHidden: boolean;
}

export const NAME_FIELDS = { name: true, nickname: true, nameless: true, isAnonymous: true, nameHidden: true } as const;

/** What anyone may see. Guests have no name, and one that could hold an email address is withheld. */
export function publicName({ name, isAnonymous, nameHidden }: Named): string | null {
  return isAnonymous || nameHidden || name.normalize("NFKC").includes("@") ? null : name.trim() || null;
}

/** What the others in a club or a match see. */
export const shownName = ({ nickname, nameHidden }: Pick<Named, "nickname" | "nameHidden">): string | null =>
  nameHidden ? null : nickname;

/** What stands beside a score on a round's card or a challenge. */
export const cardName = (user: Named): string | null => shownName(user) ?? (user.nameless ? null : publicName(user));

const MAX_USER_AGENT_LENGTH = 500;

/** It only names a device in a list, and the player did not write it, so a long one is cut and not refused. */
export const shortUserAgent = (header: string | null | undefined): string =>
  header?.slice(0, MAX_USER_AGENT_LENGTH) ?? "";
