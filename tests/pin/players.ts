// The first days in the life of a small site, lived through its API.
import { randomUUID } from "node:crypto";
import { PASSWORD } from "../support/admin";
import { bestRoute, losingLine } from "../support/routes";
import { runGolf } from "../support/site";
import { type Visitor, visitor } from "../support/visitor";

/** Over a year ago, so that whatever age does to stored data has already been done to these. */
export const DATES = ["2025-03-08", "2025-03-09", "2025-03-10", "2025-03-11"];
export const COURSE = "1-2-3-4-5-6-7-8-9";

/** The body of an answer that must have been a success. */
export async function ok(answer: ReturnType<Visitor["get"]>) {
  const { status, body } = await answer;
  if (status >= 300) throw new Error(`The site answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

export function playersOn(site: { url: string }) {
  const [pat, sam, admin, guest, linked] = Array.from({ length: 5 }, () => visitor(site));
  return { pat, sam, admin, guest, linked };
}
export type Players = ReturnType<typeof playersOn>;

export const dealOf = (player: Visitor, number: number | string, rules = "wrap") =>
  ok(player.get(`/api/deals/${number}?rules=${rules}`));

export const save = (
  player: Visitor,
  { rules, layout, number },
  lines: string[],
  more = {},
  id: string = randomUUID(),
) =>
  ok(player.put(`/api/games/${id}`, { rules, layout, number, lines, elapsedMs: 900 * lines.join("").length, ...more }));

async function playDaily(player: Visitor, date: string, lineOn = bestRoute) {
  const { deal } = await ok(player.get(`/api/daily?rules=wrap&date=${date}`));
  return save(player, deal, [lineOn(deal)], { daily: date });
}

/** Wins each hole, but for one that is given up after two draws. */
async function playRound(player: Visitor, holes: number, concededHole?: number) {
  const id = `${randomUUID().slice(0, -1)}0`;
  for (let hole = 1; hole <= holes; hole++) {
    const deal = await dealOf(player, COURSE.split("-")[hole - 1]);
    if (!deal.winnable) throw new Error(`Hole ${hole} cannot be won.`);
    const conceded = hole === concededHole ? "dd" : null;
    const round = { id, hole, course: COURSE };
    await save(player, deal, [conceded ?? bestRoute(deal)], { round, conceded }, id.slice(0, -1) + hole);
  }
}

export async function firstDay({ pat, sam, admin, guest }: Players, env) {
  const signUp = (player: Visitor, name: string, email: string) =>
    ok(player.post("/api/auth/sign-up/email", { name, email, password: PASSWORD }));
  for (const player of [pat, guest]) await ok(player.post("/api/auth/sign-in/anonymous"));
  await playDaily(pat, DATES[0]);
  await signUp(pat, "Pat", "pat@example.com");
  await signUp(sam, 'Sam "Zoë" 🂡', "sam@example.com");
  await signUp(admin, "Admin", "admin@example.com");
  await runGolf(["admin", "grant", "admin@example.com"], env);

  await playDaily(sam, DATES[0], (deal) => losingLine(deal));
  await playDaily(guest, DATES[0], (deal) => `h${bestRoute(deal)}`);
  const [one, two, three] = [await dealOf(pat, 1), await dealOf(pat, 2), await dealOf(pat, 3)];
  await save(pat, one, [bestRoute(one)]);
  await save(pat, { ...two, number: null }, [losingLine(two)]);
  await save(pat, three, [`dudr${bestRoute(three)}`]);
  // Two devices that went different ways: once to a win, and once not yet to an end.
  await save(pat, one, ["ddd", `h${bestRoute(one)}`]);
  await save(guest, two, ["dd", bestRoute(two).slice(0, 12)]);
  await save(guest, await dealOf(guest, "99999999999999999999", "queens"), ["d"]);
  const strict = await dealOf(pat, 4, "strict");
  await save(pat, strict, [losingLine(strict)]);
  const retried = await dealOf(admin, 4, "queens");
  await save(admin, retried, [`${losingLine(retried)}rd`]);
}

export async function secondDay({ pat, sam, guest, linked }: Players) {
  await playDaily(pat, DATES[1]);
  await playDaily(guest, DATES[1]);
  await playRound(pat, 9);
  await playRound(sam, 9, 4);
  await playRound(guest, 3);
  const { code } = await ok(guest.post("/api/device-links"));
  await ok(linked.post("/api/device-links/redeem", { code }));
}

export async function thirdDay({ pat, sam, admin, guest }: Players) {
  await playDaily(pat, DATES[2]);
  await playDaily(guest, DATES[2], () => "dd");
  await playDaily(admin, DATES[0]);
  const voided = await playDaily(sam, DATES[2]);
  await ok(admin.post(`/api/admin/games/${voided.id}/void`));
  const { user } = await ok(sam.get("/api/auth/get-session"));
  await ok(admin.put(`/api/admin/players/${user.id}/name`, { hidden: true }));
}
