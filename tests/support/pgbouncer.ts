import { spawn } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { freePort, query } from "./postgres";

const PGBOUNCER = "/usr/sbin/pgbouncer";

export const hasPgBouncer = existsSync(PGBOUNCER) || !!process.env.CI;

/** Puts PgBouncer in front of a database for the running test, and gives its URL in each mode. */
export async function startPgBouncer(databaseUrl: string) {
  const database = new URL(databaseUrl);
  const [folder, port] = [mkdtempSync(join(tmpdir(), "golf-pgbouncer-")), await freePort()];
  chmodSync(folder, 0o755);
  const target = `host=127.0.0.1 port=${database.port} dbname=${database.pathname.slice(1)} user=postgres`;
  const config = [
    "[databases]",
    ...["session", "transaction"].map((mode) => `${mode} = ${target} pool_mode=${mode}`),
    ...["[pgbouncer]", "listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir =", "auth_type = any"],
    // It refuses to run as root.
    ...(process.getuid?.() === 0 ? ["user = postgres"] : []),
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), config.join("\n"));
  const pooler = spawn(PGBOUNCER, ["pgbouncer.ini"], { cwd: folder, stdio: "ignore" });
  onTestFinished(() => {
    pooler.kill();
    rmSync(folder, { recursive: true });
  });
  const urlIn = (mode: string) => `postgresql://postgres@127.0.0.1:${port}/${mode}`;
  await vi.waitUntil(() => query(urlIn("session"), "SELECT 1").catch(() => null), 60_000);
  return urlIn;
}
