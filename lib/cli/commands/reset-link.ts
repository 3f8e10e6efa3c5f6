import type { Command } from "commander";
import { withDatabase } from "../with-database";

async function resetLink(email: string, { json }: { json?: boolean }, command: Command): Promise<void> {
  const { issueResetLink } = await import("../../server/features/players/reset-link");
  const { servedOrigin } = await import("../../server/plumbing/http/origins");
  const link = await withDatabase((db, { publicOrigin, host, port }) =>
    issueResetLink(db, publicOrigin ?? servedOrigin(host, port), email),
  );
  if (link === null) command.error(`golf: no account has the address ${email}.`);
  console.log(json ? JSON.stringify({ link }) : link);
}

export function addResetLinkCommand(program: Command): void {
  program
    .command("reset-link")
    .description("print a link that lets a player choose a new password, good for an hour and one use")
    .argument("<email>", "the account's address")
    .option("--json", "print the result as JSON")
    .action(resetLink);
}
