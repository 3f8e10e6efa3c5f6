import { readdirSync } from "node:fs";
import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";
import { noImportCircle } from "./lint/no-import-circle.mjs";

const LAYERS = [
  "lib/engine",
  "lib/solver",
  "lib/research",
  "lib/messages",
  "lib/api",
  "lib/client",
  "lib/server",
  "lib/cli",
  "components",
  "app",
];

/** What each layer may import besides itself. */
const MAY_IMPORT = {
  "lib/engine": [],
  "lib/solver": ["lib/engine"],
  "lib/research": ["lib/engine", "lib/solver"],
  "lib/messages": ["lib/engine"],
  "lib/api": ["lib/engine", "lib/messages"],
  "lib/client": ["lib/engine", "lib/solver", "lib/api"],
  "lib/server": ["lib/engine", "lib/solver", "lib/messages", "lib/api"],
  "lib/cli": ["lib/engine", "lib/solver", "lib/research", "lib/messages", "lib/api", "lib/server"],
  components: ["lib/engine", "lib/solver", "lib/research", "lib/messages", "lib/api", "lib/client"],
};

const zones = Object.entries(MAY_IMPORT).map(([target, allowed]) => ({
  target,
  from: LAYERS.filter((layer) => layer !== target && !allowed.includes(layer)),
}));

/** The server's features. Each may import the plumbing and those before it. */
const FEATURES = [
  "solving",
  "players",
  "audit",
  "deals",
  "games",
  "daily",
  "rounds",
  "tour",
  "clubs",
  "challenges",
  "matches",
  "coach",
  "stats",
  "reports",
  "admin",
];

zones.push(
  {
    target: "lib/server/plumbing",
    from: "lib/server",
    except: ["./plumbing"],
    message: "Plumbing knows no feature.",
  },
  {
    target: "lib/server/plumbing",
    from: "lib",
    except: ["./server", "./api/errors.ts", "./api/limits.ts", "./api/operation.ts"],
    message: "Plumbing knows nothing of Golf.",
  },
  ...readdirSync(`${import.meta.dirname}/lib/server/features`).map((feature) => ({
    target: `lib/server/features/${feature}`,
    from: "lib/server",
    except: [
      "./plumbing",
      ...[feature, ...FEATURES.slice(0, Math.max(0, FEATURES.indexOf(feature)))].map((name) => `./features/${name}`),
    ],
    message: "A feature imports the plumbing, and the features before it in FEATURES.",
  })),
);

/** The shared parts of `components`, from the ground up. Every other folder there is a feature. */
const SHARED_PARTS = ["ui", "data", "charts", "board", "honours", "site", "records", "friends", "table", "review"];

zones.push(
  ...readdirSync(`${import.meta.dirname}/components`).map((folder) => ({
    target: `components/${folder}`,
    from: "components",
    except: [
      folder,
      ...SHARED_PARTS.slice(0, SHARED_PARTS.includes(folder) ? SHARED_PARTS.indexOf(folder) : undefined),
    ].map((name) => `./${name}`),
    message: "A view imports the shared parts below it in SHARED_PARTS, and never another feature.",
  })),
);

const WORDED_PROPS = "/^(aria-label|alt|title|label|legend|lead|about|submit|confirm|cancel|placeholder)$/";
const WORDS_IN_JSX = [
  "JSXText[value=/[A-Za-z]/]",
  `JSXAttribute[name.name=${WORDED_PROPS}] > Literal[value=/[A-Za-z]/]`,
  "JSXElement > JSXExpressionContainer > ConditionalExpression > Literal[value=/[A-Za-z]/]",
].map((selector) => ({ selector, message: "What a player reads belongs in messages/." }));

export default defineConfig([
  globalIgnores([".next", "dist", "lib/**/generated", "next-env.d.ts", "public", "test-results"]),
  nextVitals,
  nextTypeScript,
  { rules: { "import/no-restricted-paths": ["error", { zones }] } },
  { plugins: { golf: { rules: { "no-import-circle": noImportCircle } } }, rules: { "golf/no-import-circle": "error" } },
  // Links are plain page loads: they work from the offline cache, and each one picks up a new release.
  {
    rules: { "@next/next/no-html-link-for-pages": "off", "@next/next/no-location-assign-relative-destination": "off" },
  },
  {
    files: ["{app,components,lib}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["lib/{engine,solver}/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "crypto", "process", "window"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  {
    files: ["{app,components}/**/*.tsx"],
    ignores: ["{app,components}/admin/**", "components/developers/**"],
    rules: { "no-restricted-syntax": ["error", ...WORDS_IN_JSX] },
  },
  {
    files: ["{app,components}/**"],
    ignores: ["{app,components}/admin/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [{ regex: "messages/(generated|reader|english)", allowTypeImports: true, message: "Use `t`." }],
        },
      ],
    },
  },
  { files: ["lib/**"], rules: { "no-restricted-imports": ["error", "react", "react-dom"] } },
  {
    files: ["lib/server/**", "lib/cli/**", "app/**"],
    ignores: ["lib/server/features/players/auth{,-adapter}.ts"],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^@?better-auth", message: "Go through players/auth-adapter.ts." }] },
      ],
    },
  },
  // Playwright's fixtures call a function named `use`, which is not React's.
  { files: ["tests/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
  {
    files: ["tests/e2e/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "CallExpression[callee.property.name='tap'][arguments.length=0]",
          message: "Use `tap` from tests/support/table.ts, or a fast machine may make this a double tap.",
        },
      ],
    },
  },
]);
