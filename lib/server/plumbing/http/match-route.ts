import type { Operation } from "../../../api/operation";

export interface KnownRoute {
  /** One of a fixed set of names, so that it can label a metric. */
  name: string;
  /** Left out where something further in decides. */
  methods?: string[];
}

const READ_ONLY = ["GET", "HEAD"];

export const isApiPath = (path: string): boolean => path.startsWith("/api/");

export function routeMatcher(operations: Operation[]): (path: string) => KnownRoute {
  const methodsByPath = new Map([["/api/openapi.json", READ_ONLY]]);
  for (const { path, method } of operations) {
    const methods = method === "get" ? READ_ONLY : [method.toUpperCase()];
    methodsByPath.set(path, [...(methodsByPath.get(path) ?? []), ...methods]);
  }
  const templates = [...methodsByPath]
    .filter(([name]) => name.includes("{"))
    .map(([name, methods]) => ({ name, methods, pattern: new RegExp(`^${name.replace(/\{\w+\}/g, "[^/]+")}$`) }));

  return (path) => {
    // Pages take no posts: the site has no Server Actions.
    if (!isApiPath(path)) return { name: /^\/_next\/|\.\w+$/.test(path) ? "file" : "page", methods: READ_ONLY };
    if (path.startsWith("/api/auth/")) return { name: "/api/auth/*", methods: [...READ_ONLY, "POST"] };
    const methods = methodsByPath.get(path);
    if (methods) return { name: path, methods };
    return templates.find(({ pattern }) => pattern.test(path)) ?? { name: "unknown" };
  };
}
