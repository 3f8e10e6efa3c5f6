import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const rootAbove = (folder: string): string =>
  existsSync(join(folder, "package.json")) ? folder : rootAbove(dirname(folder));

/** The checkout or installed package. It is searched for, as this module runs both bundled and from source. */
export const packageRoot = rootAbove(dirname(fileURLToPath(import.meta.url)));

/** Where the build puts `<name>.thread.ts`. */
export const threadFile = (name: string): string => join(packageRoot, "dist", `${name}.thread.mjs`);
