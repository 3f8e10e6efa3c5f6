import type { TestSite } from "./site";

/** Ages the jobs that are running, so that a test need not wait for those that died to be given up. */
export const expireJobs = (site: TestSite) =>
  site.sql("UPDATE pgboss.job SET started_on = started_on - expire_in WHERE state = 'active'");

/** The deals that a reseed has found so far. */
export const storedDeals = async (site: TestSite, id: string) =>
  (await site.sql(`SELECT number FROM reseed_deals WHERE "reseedId" = $1`, [id])).map(({ number }) => number);
