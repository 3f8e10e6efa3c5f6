// Tests take these from the page as it is served, and run them.
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";

export interface Example {
  id: string;
  title: string;
  language: "sh" | "js";
  code: string;
}

const DEAL_1 = formatLayout(dealLayout(1n));

export const examplesFor = (site: string): Example[] => [
  {
    id: "daily",
    title: "Today’s daily deal",
    language: "sh",
    code: `curl '${site}/api/daily?rules=wrap'`,
  },
  {
    id: "verify",
    title: "Replay two draws on deal 1",
    language: "sh",
    code: `curl '${site}/api/verify' \\
  -H 'content-type: application/json' \\
  -d '{"rules": "wrap", "moves": "dd", "layout": "${DEAL_1}"}'`,
  },
  {
    id: "guest",
    title: "Become a guest, and list your games",
    language: "sh",
    code: `curl -c cookies -o /dev/null '${site}/api/auth/sign-in/anonymous' \\
  -H 'content-type: application/json' -d '{}'
curl -b cookies '${site}/api/games'`,
  },
  {
    id: "browser",
    title: "From a page on any site",
    language: "js",
    code: `const answer = await fetch("${site}/api/deals/1?rules=wrap");
const { winnable, best } = await answer.json();
console.log(winnable, best);`,
  },
];

export const programFor = (site: string): Example => ({
  id: "package",
  title: "Fetch the daily, solve it, and have the route verified",
  language: "js",
  code: `import { createClient } from "golf-solitaire/client";
import { parseLayout, startPosition } from "golf-solitaire/engine";
import { solve } from "golf-solitaire/solver";

const golf = createClient("${site}");
const { deal } = await golf.request("GET /api/daily", { query: { rules: "wrap" } });
const { rules, layout } = deal;

const { route } = solve(startPosition(rules, parseLayout(layout)));
const outcome = await golf.request("POST /api/verify", {
  body: { rules, layout, moves: route },
});
console.log(outcome.status, outcome.score);`,
});
