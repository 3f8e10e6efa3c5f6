import { Option } from "commander";
import { DEFAULT_RULES, RULE_SETS } from "../engine/rules";

export const rulesOption = (): Option =>
  new Option("--rules <rules>", "the rule set").choices(RULE_SETS).default(DEFAULT_RULES);
