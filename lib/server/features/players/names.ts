import { MAX_NAME_LENGTH } from "../../../api/limits";

/** Why a name cannot be kept, or null if it can. */
export function nameProblem(name: unknown): string | null {
  if (typeof name !== "string") return "A name must be text.";
  if (/^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name)) return "A name cannot be blank.";
  if (name.length > MAX_NAME_LENGTH) return `A name holds at most ${MAX_NAME_LENGTH} characters.`;
  return /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(name) ? "A name cannot hold control characters." : null;
}

interface Named {
  name: string;
  isAnonymous: boolean;
  /** Set by an admin. */
  nameHidden?: boolean;
}

/** What other players may see. Guests have no name, and one that could hold an email address is withheld. */
export function publicName({ name, isAnonymous, nameHidden }: Named): string | null {
  return isAnonymous || nameHidden || name.normalize("NFKC").includes("@") ? null : name.trim() || null;
}

export const PUBLIC_NAME_FIELDS = { name: true, isAnonymous: true, nameHidden: true } as const;

const MAX_USER_AGENT_LENGTH = 500;

/** It only names a device in a list, and the player did not write it, so a long one is cut and not refused. */
export const shortUserAgent = (header: string | null | undefined): string =>
  header?.slice(0, MAX_USER_AGENT_LENGTH) ?? "";
