import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** The folder that holds PostgreSQL's server programs, if they are installed. */
export function findPostgres() {
  const debian = existsSync(DEBIAN_VERSIONS)
    ? readdirSync(DEBIAN_VERSIONS).map((version) => join(DEBIAN_VERSIONS, version, "bin"))
    : [];
  return [...(process.env.PATH ?? "").split(delimiter), ...debian].find((folder) => existsSync(join(folder, "initdb")));
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Writes server.crt and server.key for 127.0.0.1 and some names, signed by themselves, and gives the path of the first. */
export function makeCertificate(folder: string, names = ["localhost"]) {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=localhost";
  const rest = `-addext subjectAltName=IP:127.0.0.1,DNS:${names.join(",DNS:")} -keyout server.key -out server.crt`;
  execFileSync("openssl", `${request} ${rest}`.split(" "), { cwd: folder, stdio: "pipe" });
  return join(folder, "server.crt");
}

/** Starts a PostgreSQL server of its own on loopback. */
export async function startPostgres({ durable = false, tls = false } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error("PostgreSQL's initdb was not found.");
  const folder = mkdtempSync(join(tmpdir(), "golf-postgres-"));
  chmodSync(folder, 0o777);
  const data = join(folder, "data");
  const port = await freePort();

  function run(program: string, ...args: string[]) {
    // PostgreSQL refuses to run as root.
    const [file, ...rest] = [
      ...(process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : []),
      join(programs!, program),
    ];
    execFileSync(file, [...rest, "-D", data, ...args], { cwd: folder, stdio: "pipe" });
  }
  // Far from UTC, and by a fraction of an hour, so that every test shows a connection that is not pinned to it.
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c max_connections=200 -c fsync=${durable} -c timezone=America/St_Johns${tls ? " -c ssl=on" : ""}`;
  const start = () => run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", options, "start");
  const halt = () => run("pg_ctl", "-w", "-m", "immediate", "stop");

  run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  const certificate = tls ? makeCertificate(data) : undefined;
  if (tls && process.getuid?.() === 0) execFileSync("chown", ["-R", "postgres", data]);
  start();
  return {
    certificate,
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    halt,
    remove() {
      if (existsSync(join(data, "postmaster.pid"))) halt();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function query(url: string, sql: string, values: unknown[] = []) {
  // A lost connection fails the query as well.
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Makes a database on a server, empty or as a copy of the one named, and gives its URL. */
export async function createDatabase(serverUrl: string, template = "template1") {
  const name = `golf_${randomBytes(6).toString("hex")}`;
  await query(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return new URL(name, serverUrl).href;
}
