import { Argument, type Command } from "commander";
import { setAdmin } from "../../server/features/admin/role";
import { BadInputError } from "../bad-input";
import { withDatabase } from "../with-database";

async function changeAdmin(change: "grant" | "revoke", email: string, { json }: { json?: boolean }): Promise<void> {
  const admin = change === "grant";
  if (!(await withDatabase((db) => setAdmin(db, email, admin))))
    throw new BadInputError(`no account has the address ${email}. Accounts are made on the site, at /account.`);
  console.log(json ? JSON.stringify({ email, admin }) : `${email} is ${admin ? "now" : "no longer"} an admin.`);
}

export function addAdminCommand(program: Command): void {
  program
    .command("admin")
    .description("change who is an admin, whether or not the site is running")
    .addArgument(new Argument("<change>").choices(["grant", "revoke"]))
    .argument("<email>", "the account's address")
    .option("--json", "print the result as JSON")
    .action(changeAdmin);
}
