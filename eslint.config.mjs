import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { defineConfig, globalIgnores } from "eslint/config";

const LAYERS = [
  "lib/engine",
  "lib/solver",
  "lib/research",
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
  "lib/api": ["lib/engine"],
  "lib/client": ["lib/engine", "lib/solver", "lib/api"],
  "lib/server": ["lib/engine", "lib/solver", "lib/api"],
  "lib/cli": ["lib/engine", "lib/solver", "lib/research", "lib/api", "lib/server"],
  components: ["lib/engine", "lib/solver", "lib/research", "lib/api", "lib/client"],
};

const zones = Object.entries(MAY_IMPORT).map(([target, allowed]) => ({
  target,
  from: LAYERS.filter((layer) => layer !== target && !allowed.includes(layer)),
}));

export default defineConfig([
  globalIgnores([".next", "dist", "lib/**/generated", "next-env.d.ts", "public", "test-results"]),
  nextVitals,
  nextTypeScript,
  { rules: { "import/no-restricted-paths": ["error", { zones }] } },
  // Links are plain page loads: they work from the offline cache, and each one picks up a new release.
  {
    rules: { "@next/next/no-html-link-for-pages": "off", "@next/next/no-location-assign-relative-destination": "off" },
  },
  {
    files: ["{app,components,lib}/**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        { allowExpressions: true, allowedNames: ["createAuth"] },
      ],
    },
  },
  {
    files: ["lib/{engine,solver}/**"],
    rules: {
      "no-restricted-globals": ["error", "Date", "performance", "crypto", "process", "window"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
  { files: ["lib/**"], rules: { "no-restricted-imports": ["error", "react", "react-dom"] } },
  // Playwright's fixtures call a function named `use`, which is not React's.
  { files: ["tests/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
]);
