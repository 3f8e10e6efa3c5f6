import { admin } from "./admin";
import { dailies } from "./daily";
import { deals } from "./deals";
import { games } from "./games";
import { health } from "./health";
import type { Operation } from "./operation";
import { players } from "./players";
import { rounds } from "./rounds";
import { stats } from "./stats";

/** The whole API, by group and name. */
export const OPERATIONS: Record<string, Record<string, Operation>> = {
  health,
  deals,
  games,
  dailies,
  rounds,
  stats,
  players,
  admin,
};
