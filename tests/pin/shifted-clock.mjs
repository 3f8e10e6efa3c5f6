// Loaded into each thread of a site, this moves its clock, and with it the embedded database's.
const realNow = Date.now;
Date.now = () => realNow() + Number(process.env.CLOCK_SHIFT_MS);
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
