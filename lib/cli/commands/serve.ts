import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { causeOf, SetupError } from "../../server/plumbing/setup-error";

async function serve({ dev = false }: { dev?: boolean }): Promise<void> {
  // Node 20 spends seconds optimising parts of the embedded database that run only while it starts.
  setFlagsFromString("--wasm-tiering-budget=50000000");
  // Next.js prints each uncaught error, so once nobody reads the output, one failed write would cause another for ever.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
  // React and Next.js choose their build from this as they load, so the server is imported after it.
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { readSettings } = await import("../../server/plumbing/settings");
  const settings = readSettings(process.env);
  // With memory to spare, V8 lets garbage grow to three times the live heap. The embedded database leaves less room.
  setFlagsFromString(`--heap-growing-percent=${settings.databaseUrl ? 50 : 25}`);
  const { startSite } = await import("../../server/site");

  // Next.js only logs an error that nothing catches, which would leave a start that has failed holding the port.
  const started = new AbortController();
  const crash = once(process, "uncaughtException", { signal: started.signal }).then(([error]) => Promise.reject(error));
  const site = await Promise.race([startSite(settings, { dev, report: console.error }), crash]).catch(
    (error: unknown) => {
      throw error instanceof SetupError ? error : new SetupError(`the site could not start: ${causeOf(error)}`);
    },
  );
  started.abort();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void site.stop().then(() => process.exit(0)));
  console.log(`Golf Solitaire is ready at ${site.url}`);
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("migrate the database, fill an empty pool and serve the site")
    .option("--dev", "reload pages as their source changes (in a checkout)")
    .action(serve);
}
