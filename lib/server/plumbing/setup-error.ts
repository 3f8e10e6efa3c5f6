/** Something that the operator must put right. It is shown as one line, without a stack trace. */
export class SetupError extends Error {
  override name = "SetupError";
  readonly exitCode: number = 1;
}

export class BadSettingError extends SetupError {
  override readonly exitCode = 2;
}

/** What went wrong, on one line. Node leaves the message of a failed connection to several addresses empty. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").trim();
}
