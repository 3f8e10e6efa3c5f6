// The embedded database's folder after 200,000 saves over 1,000 games. `npm run bench` runs this only when it is named.
import { megabytesIn, siteSettings, startSite } from "../support/site";
import { callsOn, fire } from "./load/traffic";
import { ON_EACH_DATABASE, populate } from "./load/world";
import { atMost, target } from "./solver/measure";

const SAVES = 200_000;

const site = await startSite(siteSettings({ ...ON_EACH_DATABASE.embedded, GOLF_LOG_LEVEL: "warn" }));
try {
  const { save } = callsOn(await populate(site, { games: 1000, poolSize: 1000 }));
  let [saves, errors, peak] = [0, 0, 0];
  while (saves + errors < SAVES) {
    const slice = await fire(site.url, save, 10);
    const megabytes = megabytesIn(site.env.GOLF_DATA_DIR!);
    [saves, errors, peak] = [saves + slice.answered, errors + slice.errors, Math.max(peak, megabytes)];
    console.log(`${saves} saves, ${Math.round(slice.perSecond)} a second, ${Math.round(megabytes)} MB`);
  }
  target(`${errors} errors`, errors === 0);
  atMost("The data folder at its largest", peak, " MB", 150);
} finally {
  await site.remove();
}
