import { Command, CommanderError } from "commander";
import "../messages/reader";
import { SetupError } from "../server/plumbing/setup-error";
import { addAdminCommand } from "./commands/admin";
import { addBackupCommands } from "./commands/backup";
import { addDealCommand } from "./commands/deal";
import { addFirstStockCommand } from "./commands/first-stock";
import { addPlayCommand } from "./commands/play";
import { addRebuildStatsCommand } from "./commands/rebuild-stats";
import { addResearchCommand } from "./commands/research";
import { addReseedCommand } from "./commands/reseed";
import { addResetLinkCommand } from "./commands/reset-link";
import { addServeCommand } from "./commands/serve";
import { addSolveCommand } from "./commands/solve";
import { addTourCommands } from "./commands/tour";
import { addVerifyPoolCommand } from "./commands/verify-pool";
import { addReviewCommand } from "./commands/review";

const BAD_USAGE = 2;

const program = new Command("golf")
  .description("Golf Solitaire: the site, its solver and their upkeep.")
  .exitOverride();

addServeCommand(program);
addDealCommand(program);
addSolveCommand(program);
addPlayCommand(program);
addReviewCommand(program);
addResearchCommand(program);
addReseedCommand(program);
addVerifyPoolCommand(program);
addFirstStockCommand(program);
addTourCommands(program);
addAdminCommand(program);
addBackupCommands(program);
addResetLinkCommand(program);
addRebuildStatsCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_USAGE);
  if (!(error instanceof SetupError)) throw error;
  console.error(`golf: ${error.message}`);
  process.exit(error.exitCode);
}
