import type { Command } from "commander";

async function serve({ dev = false }: { dev?: boolean }): Promise<void> {
  // React and Next.js choose their build from this as they load, so the server is imported after it.
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  const { readSettings } = await import("../../server/settings");
  const settings = readSettings(process.env);
  const { startSite } = await import("../../server/site");

  const site = await startSite(settings, { dev, report: console.error });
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
