// A hint's words are left out of the first load. The table is given no hint until they have come.
import { Failure } from "@/lib/client/failure";
import { type AskSolver, askSolver } from "@/lib/client/solver/ask-solver";
import { fetchedLater } from "../ui/on-demand";

const late = fetchedLater(() => import("./help"));

/** Only for a table that has advice to show. */
export const help = (): typeof import("./help") => late.loaded.get()!;

export const askWithWords: AskSolver = async (name, ...args) => {
  const isAdvice = name === "hint" || name === "caddie";
  const [answer, hasWords] = await Promise.all([askSolver(name, ...args), !isAdvice || late.fetch()]);
  if (!hasWords) throw new Failure("solver-not-loaded");
  return answer;
};
