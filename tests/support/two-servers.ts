import { afterAll, beforeAll } from "vitest";
import { startPostgres } from "./postgres";
import { siteSettings, startSite, type TestSite } from "./site";

/**
 * Two servers started at the same moment on a PostgreSQL of their own, for the enclosing `describe`.
 * The second believes forwarding headers from loopback, where tests are, and the first does not.
 */
export function suiteServers() {
  const postgres = {} as Awaited<ReturnType<typeof startPostgres>>;
  const [first, second] = [{}, {}] as TestSite[];
  beforeAll(async () => {
    Object.assign(postgres, await startPostgres());
    const start = async (site: TestSite, GOLF_TRUSTED_PROXIES?: string) =>
      Object.assign(
        site,
        await startSite(siteSettings({ DATABASE_URL: postgres.url, GOLF_RATE_LIMIT: "on", GOLF_TRUSTED_PROXIES })),
      );
    await Promise.all([start(first), start(second, "127.0.0.1")]);
  });
  afterAll(async () => {
    await Promise.all([first.remove?.(), second.remove?.()]);
    postgres.remove();
  });
  return { postgres, first, second };
}
