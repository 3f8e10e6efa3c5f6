#!/usr/bin/env node
import { isCheckout, prepareCommands, prepareSite } from "./build.mjs";

/** npm's shell dies of a signal without passing it on, which would leave a server running with nobody to stop it. */
function stopWithNpm() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}

if (isCheckout) {
  if (["start", "dev", "golf"].includes(process.env.npm_lifecycle_event ?? "")) stopWithNpm();
  const args = process.argv.slice(2);
  const serves = args[0] === "serve" && !args.some((arg) => ["--help", "-h"].includes(arg));
  await (serves && !args.includes("--dev") ? prepareSite() : prepareCommands());
}
await import(new URL("../dist/cli.mjs", import.meta.url).href);
