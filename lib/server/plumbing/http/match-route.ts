import type { Operation } from "../../../api/operation";

export interface KnownRoute {
  /** One of a fixed set of names, so that it can label a metric. */
  name: string;
  /** Left out where something further in decides. */
  methods?: string[];
  /** Whether other sites may read it. */
  isOpen?: boolean;
}

const READ_ONLY = ["GET", "HEAD"];
const OPENAPI_DOCUMENT = { path: "/api/openapi.json", method: "get", open: true } as const;

export const isApiPath = (path: string): boolean => path.startsWith("/api/");

export function routeMatcher(operations: Operation[]): (path: string) => KnownRoute {
  const routes = new Map<string, Required<KnownRoute>>();
  for (const { path, method, open } of [OPENAPI_DOCUMENT, ...operations]) {
    const { methods = [], isOpen = true } = routes.get(path) ?? {};
    const added = method === "get" ? READ_ONLY : [method.toUpperCase()];
    routes.set(path, { name: path, methods: [...methods, ...added], isOpen: isOpen && open === true });
  }
  const templates = [...routes.values()]
    .filter(({ name }) => name.includes("{"))
    .map((route) => ({ ...route, pattern: new RegExp(`^${route.name.replace(/\{\w+\}/g, "[^/]+")}$`) }));

  return (path) => {
    // Pages take no posts: the site has no Server Actions.
    if (!isApiPath(path)) return { name: /^\/_next\/|\.\w+$/.test(path) ? "file" : "page", methods: READ_ONLY };
    if (path.startsWith("/api/auth/")) return { name: "/api/auth/*", methods: [...READ_ONLY, "POST"] };
    return routes.get(path) ?? templates.find(({ pattern }) => pattern.test(path)) ?? { name: "unknown" };
  };
}
