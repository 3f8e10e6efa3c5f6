// Loaded into each thread of a site, this moves its clock, and with it the embedded database's.
// A shift that is given in a file can be changed while the site runs.
import { readFileSync } from "node:fs";

const { CLOCK_SHIFT_MS, CLOCK_SHIFT_FILE } = process.env;
const realNow = Date.now;
Date.now = () => realNow() + Number(CLOCK_SHIFT_MS ?? readFileSync(CLOCK_SHIFT_FILE, "utf8"));
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
