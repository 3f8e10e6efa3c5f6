#!/usr/bin/env node
import { isCheckout, prepareCommands, prepareSite } from "./build.mjs";

if (isCheckout) {
  const args = process.argv.slice(2);
  const servesBuiltSite = args[0] === "serve" && !args.some((arg) => ["--dev", "--help", "-h"].includes(arg));
  await (servesBuiltSite ? prepareSite() : prepareCommands());
}
await import(new URL("../dist/cli.mjs", import.meta.url).href);
