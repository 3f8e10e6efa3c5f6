import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { challenges } from "@/lib/api/challenges";
import { clubs } from "@/lib/api/clubs";
import { PASSWORD, winDaily } from "../support/admin";
import { sharedSite } from "../support/databases";
import { guest, visitor } from "../support/visitor";

describe("the routes of clubs and challenges", () => {
  const site = sharedSite();

  /** The status of each of a group's operations, given one body that suits them all. */
  async function tryEach(
    group: typeof clubs | typeof challenges,
    caller,
    values: Record<string, string>,
    body: object,
  ) {
    const statuses = {};
    for (const [name, { method, path }] of Object.entries(group)) {
      const filled = path.replace(/\{(\w+)\}/g, (_, key) => values[key]);
      statuses[name] = (await caller.send(method.toUpperCase(), filled, method === "get" ? undefined : body)).status;
    }
    return statuses;
  }

  test("to a stranger a club does not exist, and a member cannot act as its owner", async () => {
    const [owner, member, stranger] = [await guest(site), await guest(site), await guest(site)];
    const { id, invite: old } = (await owner.post("/api/clubs", { name: "Family", rules: "wrap" })).body;
    await member.post("/api/clubs/join", { invite: old });
    const { invite } = (await owner.post(`/api/clubs/${id}/invite`)).body;
    const before = (await owner.get(`/api/clubs/${id}`)).body;
    const values = { id, member: before.members[0].id };
    const body = { name: "Mine", rules: "wrap", invite: old, member: before.members[1].id };
    const ofOwner = (status) => ({
      rename: status,
      replaceInvite: status,
      handOver: status,
      removeMember: status,
      close: status,
    });
    const outside = { list: 200, create: 200, preview: 404, join: 404, read: 404, leave: 404, ...ofOwner(404) };

    const nobody = Object.fromEntries(Object.keys(clubs).map((name) => [name, name === "preview" ? 404 : 401]));
    expect(await tryEach(clubs, visitor(site), values, body)).toEqual(nobody);
    expect(await tryEach(clubs, stranger, values, body)).toEqual(outside);
    for (const none of [randomUUID(), "nonsense"])
      expect((await stranger.get(`/api/clubs/${none}`)).body).toEqual((await stranger.get(`/api/clubs/${id}`)).body);
    expect((await stranger.post("/api/clubs/preview", { invite })).body).toEqual({
      id: null,
      name: "Family",
      rules: "wrap",
      size: 2,
    });
    // The owner of one club has no say over another's members.
    const [{ id: own }] = (await stranger.get("/api/clubs")).body.clubs;
    expect((await stranger.send("DELETE", `/api/clubs/${own}/members/${body.member}`)).status).toBe(404);
    expect((await stranger.put(`/api/clubs/${own}/owner`, body)).status).toBe(404);

    const { leave, ...others } = clubs;
    expect(await tryEach(others as typeof clubs, member, values, body)).toMatchObject({ read: 200, ...ofOwner(403) });
    expect((await owner.get(`/api/clubs/${id}`)).body).toEqual(before);
    await member.post(leave.path.replace("{id}", id));
    expect(await tryEach(clubs, member, values, body)).toEqual(outside);
  });

  test("a stranger cannot send, withdraw or replay another's game, and its link unfurls with no card", async () => {
    const [sender, stranger] = [await guest(site), await guest(site)];
    await sender.put("/api/me/nickname", { nickname: '<b>"Ann"' });
    const { id: game, save } = await winDaily(sender);
    const { id } = (await sender.post("/api/challenges", { game })).body;
    expect(id).toMatch(/^[\w-]{21}[A-Za-z]$/);
    const nobody = { list: 401, create: 401, markSeen: 401, read: 200, accept: 401, withdraw: 401 };
    expect(await tryEach(challenges, visitor(site), { id }, { game })).toEqual(nobody);
    expect(await tryEach(challenges, stranger, { id }, { game })).toEqual({
      ...nobody,
      list: 200,
      create: 404,
      markSeen: 400,
      accept: 200,
      withdraw: 404,
    });
    const seen = JSON.stringify((await stranger.get(`/api/challenges/${id}`)).body);
    for (const secret of [game, sender.id, save.lines[0]]) expect(seen).not.toContain(secret);

    const page = (await visitor(site).get(`/c/${id}).`)).body;
    expect(page.split("</head>")[0]).toMatch(
      /property="og:title" content="&lt;b&gt;&quot;Ann&quot; scored −?\d+\. Can you match it\?/,
    );
    expect(page).toContain('property="og:image"');
    for (const secret of ['<b>"Ann', save.layout.slice(0, 14), save.lines[0]]) expect(page).not.toContain(secret);

    const email = `${randomUUID()}@example.com`;
    await sender.post("/api/auth/sign-up/email", { name: "Ann", email, password: PASSWORD });
    expect((await sender.send("DELETE", `/api/challenges/${id}`)).status).toBe(200);
    for (const path of [`/c/${id}`, "/c/%00", `/api/challenges/${id}`])
      expect((await stranger.get(path)).status, path).toBe(404);
  });

  const titlesOf = (page: string) =>
    [/<title>(.*?)<\/title>/, /"og:title" content="(.*?)"/, /"twitter:title" content="(.*?)"/].map(
      (tag) => page.match(tag)![1],
    );

  test("a sender's name is in a challenge's title and preview as they wrote it, and not once they have emptied it", async () => {
    const sender = await guest(site);
    await sender.post("/api/auth/sign-up/email", {
      name: "Ann",
      email: `${randomUUID()}@example.com`,
      password: PASSWORD,
    });
    const { id } = (await sender.post("/api/challenges", { game: (await winDaily(sender)).id })).body;
    for (const [naming, shown] of [
      [{ nickname: "Ca$$h $` %s" }, "Ca$$h $` %s"],
      [{ nickname: "דני" }, "\u2068דני\u2069"],
      [{ nickname: null }, "Ann"],
      [{ nickname: null, nameless: true }, "A friend"],
    ] as const) {
      await sender.put("/api/me/nickname", naming);
      const titles = titlesOf((await visitor(site).get(`/c/${id}`)).body);
      expect(titles.map((title) => title.replace(/ scored .*\?/, ""))).toEqual(
        Array(3).fill(`${shown} · Golf Solitaire`),
      );
    }
  });

  test("a name in a club, a challenge or a match can be reported by those who see it there, and by nobody else", async () => {
    const [host, friend, other] = [await guest(site), await guest(site), await guest(site)];
    await host.put("/api/me/nickname", { nickname: "Host" });
    await friend.put("/api/me/nickname", { nickname: "Rude" });
    const club = (await host.post("/api/clubs", { name: "Family", rules: "wrap" })).body;
    const match = (await host.post("/api/matches", { holes: 1 })).body;
    const challenge = (await host.post("/api/challenges", { game: (await winDaily(host)).id })).body;
    await friend.post("/api/clubs/join", { invite: club.invite });
    await friend.post("/api/matches/join", { invite: match.invite });
    for (const taker of [friend, other]) await taker.post(`/api/challenges/${challenge.id}/accept`);
    const report = async (by, name: string, place: object) => {
      const { body } = await by.post("/api/name-reports", { name, place });
      return body.reported ?? body.error.code;
    };
    for (const place of [{ club: club.id }, { match: match.id }, { challenge: challenge.id }])
      expect([await report(other, "Rude", place), await report(host, "Rude", place)]).toEqual(["name_not_shown", true]);
    expect(await report(other, "Host", { challenge: challenge.id })).toBe(true);
    const made = await site.sql('SELECT name, "subjectId" FROM name_reports WHERE "reporterId" = ANY($1) ORDER BY 1', [
      [host.id, other.id],
    ]);
    expect(made).toEqual([
      { name: "Host", subjectId: host.id },
      { name: "Rude", subjectId: friend.id },
    ]);
  });

  test("a class at one address can all join, while one player's making and guessing are stopped", async () => {
    const teacher = await guest(site);
    const { invite } = (await teacher.post("/api/clubs", { name: "Class", rules: "wrap" })).body;
    const { id } = (await teacher.post("/api/challenges", { game: (await winDaily(teacher)).id })).body;
    const pest = await guest(site);
    for (const [path, body, allowed] of [
      ["/api/clubs", { name: "Spam", rules: "wrap" }, 10],
      ["/api/clubs/join", { invite: "guess" }, 60],
      ["/api/challenges", { game: randomUUID() }, 60],
      ["/api/challenges/guess/accept", {}, 60],
    ] as const) {
      let tries = 0;
      while (tries <= allowed && (await pest.post(path, body)).status !== 429) tries += 1;
      expect(tries, path).toBe(allowed);
    }
    for (let count = 0; count < 30; count++) {
      const pupil = await guest(site);
      const answers = [
        await pupil.post("/api/clubs/join", { invite }),
        await pupil.post(`/api/challenges/${id}/accept`),
      ];
      expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    }
    await pest.send("DELETE", "/api/me");
    expect(await site.sql("SELECT key FROM rate_limits WHERE key LIKE $1", [`%${pest.id}%`])).toEqual([]);
  });
});
