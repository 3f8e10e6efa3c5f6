const BAR_WIDTH = 30;
const QUIET_MS = 1000;
const TERMINAL_EVERY_MS = 100;
const LOG_EVERY_MS = 10_000;

/** Progress on standard error once a run proves long: a bar in a terminal, and otherwise a line now and then. */
export class Progress {
  private readonly started = performance.now();
  private readonly inTerminal = process.stderr.isTTY === true;
  private due = this.started + (this.inTerminal ? QUIET_MS : LOG_EVERY_MS);
  private done = 0;
  /** The bar as it stands on the screen. */
  private bar = "";

  constructor(private readonly total: number) {}

  advance(deals: number): void {
    this.done += deals;
    const now = performance.now();
    if (now < this.due) return;
    this.due = now + (this.inTerminal ? TERMINAL_EVERY_MS : LOG_EVERY_MS);

    const share = this.done / this.total;
    const secondsLeft = Math.ceil(((now - this.started) / 1000) * (1 / share - 1));
    const counts = `${this.done} of ${this.total} deals, about ${secondsLeft} s left`;
    if (!this.inTerminal) return console.error(counts);
    this.bar = `[${"#".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "-")}] ${counts}`;
    process.stderr.write(`\r${this.bar}\x1b[K`);
  }

  /** Prints a result without tangling it in the bar. Gives false when standard output needs time to drain. */
  print(line: string): boolean {
    const sharesScreen = this.bar !== "" && process.stdout.isTTY;
    if (sharesScreen) process.stderr.write("\r\x1b[K");
    const hasRoom = process.stdout.write(`${line}\n`);
    if (sharesScreen) process.stderr.write(this.bar);
    return hasRoom;
  }

  finish(): void {
    if (this.bar !== "") process.stderr.write("\r\x1b[K");
    this.bar = "";
  }
}
