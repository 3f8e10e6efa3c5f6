import { admin } from "./admin";
import { bests } from "./bests";
import { challenges } from "./challenges";
import { clubs } from "./clubs";
import { coach } from "./coach";
import { dailies } from "./daily";
import { deals } from "./deals";
import { games } from "./games";
import { health } from "./health";
import { matches } from "./matches";
import type { Operation } from "./operation";
import { players } from "./players";
import { reports } from "./reports";
import { rounds } from "./rounds";
import { stats } from "./stats";
import { tour } from "./tour";
import { review } from "./review";

const groups = {
  health,
  deals,
  review,
  games,
  dailies,
  rounds,
  tour,
  bests,
  clubs,
  challenges,
  matches,
  stats,
  coach,
  players,
  reports,
  admin,
};

/** The whole API, by group and name. */
export const OPERATIONS: Record<string, Record<string, Operation>> = groups;

type Groups = typeof groups;
export type AnyOperation = { [Name in keyof Groups]: Groups[Name][keyof Groups[Name]] }[keyof Groups];
