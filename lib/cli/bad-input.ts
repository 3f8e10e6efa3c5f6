import { SetupError } from "../server/plumbing/setup-error";

/** A file or an argument that cannot be used. */
export class BadInputError extends SetupError {
  override readonly exitCode = 2;
}
