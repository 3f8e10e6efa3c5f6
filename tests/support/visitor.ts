import { requireDocumented } from "./documented";

/** An API client that keeps cookies and sends an Origin, as a browser on the site would. It holds every failure to the OpenAPI document. */
export function visitor(site: { url: string; address?: string }) {
  const cookies = new Map<string, string>();
  const cookie = () => [...cookies].map(([name, value]) => `${name}=${value}`).join("; ");

  async function send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(site.url + path, {
      method,
      headers: {
        origin: site.url,
        "content-type": "application/json",
        ...(site.address && { "x-forwarded-for": site.address }),
        ...(cookies.size > 0 && { cookie: cookie() }),
        ...headers,
      },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
      redirect: "manual",
    });
    for (const header of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(header)!;
      if (value === "") cookies.delete(name);
      else cookies.set(name, value);
    }
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json") && text !== "";
    const answer = { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    if (method !== "HEAD") requireDocumented(method, new URL(response.url).pathname, answer);
    return answer;
  }

  return {
    send,
    cookie,
    get: (path: string) => send("GET", path),
    post: (path: string, body: unknown = {}) => send("POST", path, body),
    put: (path: string, body: unknown) => send("PUT", path, body),
  };
}

export type Visitor = ReturnType<typeof visitor>;

export async function guest(site: { url: string }) {
  const player = visitor(site);
  const { status, body } = await player.post("/api/auth/sign-in/anonymous");
  if (status !== 200) throw new Error(`Guest sign-in answered ${status}: ${JSON.stringify(body)}`);
  return { ...player, id: body.user.id as string };
}
