import type { Naming } from "../../../api/players";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "./identify";
import { NAME_FIELDS, type Named, publicName, shownName } from "./names";
import { screenName } from "./screen-names";

const toNaming = (user: Named): Naming => ({
  nickname: user.nickname,
  name: shownName(user),
  accountName: publicName(user),
  nameless: user.nameless && user.nickname === null,
  isHidden: user.nameHidden,
});

export const readNickname = async ({ db }: Pick<Plumbing, "db">, { id }: Player): Promise<Naming> =>
  toNaming(await db.user.findUniqueOrThrow({ where: { id }, select: NAME_FIELDS }));

export async function setNickname(
  { db }: Pick<Plumbing, "db">,
  { id }: Player,
  nickname: string | null,
  nameless = false,
): Promise<Naming> {
  const held = await db.user.findUniqueOrThrow({ where: { id }, select: NAME_FIELDS });
  if (nickname !== null) screenName(nickname, held.nickname, held.name);
  return toNaming(await db.user.update({ where: { id }, data: { nickname, nameless }, select: NAME_FIELDS }));
}
