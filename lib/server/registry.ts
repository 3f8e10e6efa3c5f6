// What each feature adds to the site. A feature never imports this: it is handed what it needs of the others.
import { AUDIT_TABLES } from "./features/audit/audit";
import { CHALLENGE_TABLES } from "./features/challenges/challenge-tables";
import { CLUB_TABLES } from "./features/clubs/club-tables";
import { coachJobs } from "./features/coach/assess-games";
import { COACH_TABLES } from "./features/coach/coach-tables";
import { ATTEMPT_TABLES, dailyPolicy } from "./features/daily/attempts";
import { dailyJobs } from "./features/daily/daily-deal";
import { reseedJobs } from "./features/deals/reseed-jobs";
import { GAME_TABLES } from "./features/games/game-tables";
import { freePolicy, type GameKinds } from "./features/games/kind-policy";
import { matchPolicy } from "./features/matches/hole-games";
import { MATCH_TABLES, matchJobs } from "./features/matches/match-tables";
import { ACCOUNT_TABLES } from "./features/players/account-tables";
import { DEPARTURE_TABLES } from "./features/players/departures";
import type { PlayerTables } from "./features/players/player-data";
import { playerJobs } from "./features/players/upkeep";
import { REPORT_TABLES } from "./features/reports/report-tables";
import { holePolicy } from "./features/rounds/hole-policy";
import { statsJobs } from "./features/stats/grade-games";
import type { Job } from "./plumbing/jobs";
import type { Services } from "./services";

export const GAME_KINDS: GameKinds = { free: freePolicy, daily: dailyPolicy, hole: holePolicy, match: matchPolicy };

/** Every table that holds something of a player's. Merging, export and deletion all go by this list. */
export const PLAYER_TABLES: PlayerTables = {
  // Before the attempts, so that a week which has ended is judged as it stood.
  ...CLUB_TABLES,
  ...GAME_TABLES,
  ...ATTEMPT_TABLES,
  ...CHALLENGE_TABLES,
  ...MATCH_TABLES,
  ...COACH_TABLES,
  ...ACCOUNT_TABLES,
  ...DEPARTURE_TABLES,
  ...AUDIT_TABLES,
  ...REPORT_TABLES,
};

export const featureJobs = (services: Services): Job[] => [
  ...reseedJobs(services),
  ...dailyJobs(services),
  ...matchJobs(services),
  ...coachJobs(services),
  ...statsJobs(services),
  ...playerJobs(services),
];
