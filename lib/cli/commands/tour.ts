import type { Command } from "commander";
import { RULE_SETS, type Rules } from "../../engine/rules";
import { COURSES } from "../../engine/tour/courses";

function printByRules(what: string, make: (rules: Rules) => unknown): void {
  const parts = RULE_SETS.map((rules) => {
    console.error(`Making the ${what} for ${rules} rules…`);
    return [rules, make(rules)];
  });
  console.log(JSON.stringify(Object.fromEntries(parts)));
}

export function addTourCommands(program: Command): void {
  const tour = program.command("tour").description("make the Tour's data again, and print it as JSON");
  tour
    .command("holes")
    .description("build the nine courses for each rule set")
    .action(async () => {
      const { buildCourse } = await import("../../solver/tour/build-holes");
      printByRules("holes", (rules) => COURSES.map((_, course) => buildCourse(rules, course)));
    });
  tour
    .command("lessons")
    .description("find a position that teaches each theme")
    .action(async () => printByRules("lessons", (await import("../../solver/tour/find-lessons")).findLessons));
}
