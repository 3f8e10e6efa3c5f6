// What a release is asked. The questions are stored with its answers, so changing them here touches no earlier release.
import { randomUUID } from "node:crypto";
import { PASSWORD } from "../support/admin";
import type { Question, Run } from "../support/releases/release";
import { COURSE, DATES } from "./players";

const SESSION_TIMES = ["createdAt", "updatedAt", "expiresAt"];
const NEW_USER = ["id", "token", "email", ...SESSION_TIMES];
const DEAL = ["layout", "number", "best"];

/** Things that the questions name: two of Pat's games, Sam's id, and deal 7's layout. */
interface Known {
  game: { id: string; rules: string; layout: string };
  rankedId: string;
  samId: string;
  layout: string;
}

const get = (as: string | undefined, path: string, varies?: string[]): Question => ({
  as,
  request: `GET ${path}`,
  varies,
});
const post = (as: string | undefined, path: string, body: object = {}, varies?: string[]): Question => ({
  as,
  request: `POST ${path}`,
  body,
  varies,
});

function aboutStoredData({ game }: Known): Question[] {
  const filters = ["status=unfinished", "status=finished&course=any", `daily=${DATES[1]}`, `course=${COURSE}`];
  return [
    ...["pat", "sam", "guest", "admin"].flatMap((as) => [
      get(as, "/api/auth/get-session", SESSION_TIMES),
      get(as, "/api/games"),
      get(as, `/api/me/dailies?today=${DATES[2]}`),
      get(as, "/api/me/export", ["exportedAt", "devices"]),
    ]),
    ...["pat", "sam", "guest"].map((as) => get(as, "/api/me/stats?rules=wrap")),
    get("pat", "/api/me/stats"),
    get("pat", "/api/me/stats?rules=wrap&difficulty=easy"),
    get("pat", "/api/me/dailies"),
    get("pat", `/api/games/${game.id}`),
    ...filters.map((filter) => get("linked", `/api/games?${filter}`)),
    ...DATES.flatMap((date) => [
      get(undefined, `/api/daily?rules=wrap&date=${date}`),
      get("guest", `/api/daily/leaderboard?rules=wrap&date=${date}`),
      get("admin", `/api/admin/dailies/${date}?rules=wrap`),
    ]),
    get("sam", `/api/daily/leaderboard?rules=wrap&date=${DATES[2]}`),
    get("admin", `/api/daily/leaderboard?rules=wrap&date=${DATES[0]}`),
    get("pat", `/api/courses/${COURSE}?rules=wrap`),
    get("admin", "/api/admin/pool"),
    get("admin", `/api/admin/dailies?rules=wrap&before=${DATES[2]}`),
    get("admin", "/api/admin/players?name=zo"),
    get("admin", "/api/admin/audit"),
  ];
}

function aboutDeals({ layout, game }: Known): Question[] {
  const pages = `/ /deal/7?rules=wrap /play?rules=wrap&layout=${encodeURIComponent(layout)} /play?game=${game.id}
    /daily?rules=wrap&date=${DATES[0]} /round?rules=wrap&course=${COURSE} /games /games/${game.id} /stats /account
    /account/reset /link /solve /how-to-play /research`;
  return [
    get(undefined, "/api/health"),
    get(undefined, "/api/health/ready"),
    get(undefined, "/api/deals/random", [...DEAL, "difficulty"]),
    get(undefined, "/api/deals/random?rules=wrap&difficulty=hard", DEAL),
    get(undefined, "/api/deals/7"),
    get(undefined, "/api/deals/99999999999999999999?rules=queens"),
    get(undefined, "/api/daily", ["date", "layout", "best", "difficulty", "caddieScore"]),
    post(undefined, "/api/solve", { rules: "wrap", layout }, ["route"]),
    post(undefined, "/api/verify", { rules: "wrap", layout, moves: "<route>" }),
    post(undefined, "/api/solve", { rules: "strict", layout, moves: "dd" }, ["route"]),
    post(undefined, "/api/verify", { rules: "strict", layout, moves: "ddhurd" }),
    ...pages.split(/\s+/).map((path) => get("pat", path)),
  ];
}

function refused({ layout, game }: Known): Question[] {
  const save = { rules: game.rules, layout, lines: ["d"] };
  return [
    get(undefined, "/api/games"),
    get(undefined, "/api/deals/0"),
    get(undefined, "/api/nothing"),
    get(undefined, "/api/verify"),
    get("guest", `/api/games/${game.id}`),
    get("pat", "/api/games?cursor=x"),
    get("pat", "/api/admin/pool"),
    post(undefined, "/api/verify", { rules: "wrap", layout, moves: "d1" }),
    post(undefined, "/api/device-links/redeem", { code: "AAAA-AAAA" }),
    post(undefined, "/api/auth/sign-in/email", { email: "pat@example.com", password: "not the password" }),
    { as: "pat", request: `PUT /api/games/${game.id}`, body: save },
  ].map((question) => ({ ...question, varies: ["message"] }));
}

function changes({ layout, game, rankedId, samId }: Known): Question[] {
  const put = (as: string, id: string, body: object): Question => ({
    as,
    request: `PUT /api/games/${id}`,
    body,
    varies: ["updatedAt"],
  });
  const [id, round] = [randomUUID(), randomUUID().slice(0, -1)];
  const seven = { rules: "wrap", layout, number: "7" };
  const hole = { id: `${round}0`, hole: 7, course: COURSE };
  const account = { email: "new@example.com", password: PASSWORD };
  const reseeding = ["id", "status", "found"];
  return [
    post("newcomer", "/api/auth/sign-in/anonymous", {}, NEW_USER),
    put("newcomer", id, { ...seven, lines: ["dd"], elapsedMs: 5000 }),
    put("newcomer", id, { ...seven, lines: ["d", "3"] }),
    put("newcomer", `${round}7`, { ...seven, lines: ["d"], round: hole, conceded: "d" }),
    post("newcomer", "/api/auth/sign-up/email", { ...account, name: "New" }, NEW_USER),
    post("newcomer", "/api/auth/update-user", { name: "Newer" }),
    post("newcomer", "/api/device-links", {}, ["code", "expiresAt"]),
    post("second device", "/api/device-links/redeem", { code: "<code>" }, ["id"]),
    get("second device", `/api/games/${id}`, ["updatedAt"]),
    get("newcomer", "/api/auth/list-sessions", [...NEW_USER, "userId"]),
    get("newcomer", "/api/auth/passkey/list-user-passkeys"),
    post("newcomer", "/api/auth/revoke-other-sessions"),
    get("second device", "/api/games", ["message"]),
    post("newcomer", "/api/auth/change-password", { currentPassword: PASSWORD, newPassword: `${PASSWORD}!` }, NEW_USER),
    { as: "newcomer", request: "DELETE /api/me" },
    post("laptop", "/api/auth/sign-in/email", { email: "pat@example.com", password: PASSWORD }, ["token"]),
    post("laptop", "/api/auth/sign-out"),

    get("admin", `/api/admin/games/${game.id}`),
    post("admin", `/api/admin/games/${rankedId}/void`),
    { as: "admin", request: `PUT /api/admin/players/${samId}/name`, body: { hidden: false } },
    get("pat", `/api/daily/leaderboard?rules=wrap&date=${DATES[0]}`),
    post("admin", "/api/admin/pool/checks", { rules: "wrap", from: 2 }),
    post("admin", "/api/admin/reseeds", { rules: "strict", size: 100_000 }, reseeding),
    get("admin", "/api/admin/reseeds/<id>", reseeding),
    post("admin", "/api/admin/reseeds/<id>/cancel", {}, ["id", "found"]),
  ];
}

export const questions = (known: Known) => [aboutStoredData, aboutDeals, refused, changes].flatMap((ask) => ask(known));

/** Commands that need no database. `board` is deal 7 as `golf deal` prints it. */
export const solverRuns = (board: string): Run[] => [
  { command: "deal 7" },
  { command: "deal 99999999999999999999 --json" },
  { command: "solve - --rules wrap", input: board + board, varies: ["route"] },
  { command: "solve --deals 1-5 --json", varies: ["route"] },
  { command: "solve --deals 1-5 --rules queens --verdict", varies: ["route"] },
  { command: "solve", input: board.replace("KD", "2H") },
  { command: "solve no-such-board.txt" },
  { command: "play --rules wrap --player caddie --json", input: board, varies: ["moves", "score"] },
  { command: "play --deals 1-3 --player longest-run" },
  {
    command: "research --deals 1-20 --rules wrap --caddie-deals 0 --threads 1 --out <folder>/study.json --json",
    varies: ["firstRouteStock"],
  },
];

/** Commands for a site that has the release's backup, run in this order. */
export const siteRuns: Run[] = [
  { command: "admin grant pat@example.com --json" },
  { command: "admin revoke pat@example.com" },
  { command: "reset-link pat@example.com --json", varies: ["link"] },
  { command: "rebuild-stats --json" },
  { command: "reseed --rules queens --size 3 --json" },
  { command: "backup <folder>/again.gz --json", varies: ["rows"] },
  {
    command: "restore <folder>/again.gz --json",
    env: { DATABASE_URL: "", GOLF_DATA_DIR: "<folder>/another-site" },
    varies: ["rows"],
  },
];
