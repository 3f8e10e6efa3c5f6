import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { startSite } from "./site";
import { embeddedSettings } from "./templates";

/** A site whose clock, and the pages', can be moved together. They start at noon on `firstDate`. */
export async function siteOnMovingClock(firstDate: string, pages: Page[]) {
  const folder = mkdtempSync(join(tmpdir(), "golf-clock-"));
  const file = join(folder, "shift");
  async function setClocks(date: string, time = "12:00") {
    const moment = Date.parse(`${date}T${time}Z`);
    writeFileSync(`${file}.new`, String(moment - Date.now()));
    renameSync(`${file}.new`, file);
    for (const page of pages) await page.clock.setSystemTime(moment);
  }
  await setClocks(firstDate);
  const NODE_OPTIONS = `--import=${pathToFileURL("tests/support/shifted-clock.mjs")}`;
  const site = await startSite(embeddedSettings("filled", { NODE_OPTIONS, CLOCK_SHIFT_FILE: file }));
  return {
    url: site.url,
    setClocks,
    async remove() {
      for (const page of pages) await page.close();
      await site.remove();
      rmSync(folder, { recursive: true });
    },
  };
}
