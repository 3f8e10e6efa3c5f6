// npm runs this when it packs the project or installs it from a git URL, and the package must then hold a built site.
// It also runs it on every install inside a checkout, where building can wait until something is started.
import { resolve } from "node:path";
import { isCheckout, prepareSite, root } from "./build.mjs";
import { prepareLibrary } from "./library.mjs";

const { npm_command: command = "", npm_config_local_prefix: project = "" } = process.env;
const installsOwnPackages = !["pack", "publish"].includes(command) && resolve(project) === resolve(root);

if (isCheckout && !installsOwnPackages) {
  await prepareSite();
  await prepareLibrary();
}
