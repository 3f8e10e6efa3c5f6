/** The Date header counts whole seconds. */
const DATE_GRAIN_MS = 1000;

/**
 * The server's time, kept by a clock that nobody can set. It is never behind, so that no limit seems longer than it is,
 * and each answer can only bring it closer.
 */
export class ServerClock {
  private lead = Infinity;

  constructor(private readonly steady: () => number = () => performance.now()) {}

  /** The device's own time stands in until the server has answered. */
  now = (): number => (this.lead === Infinity ? Date.now() : this.steady() + this.lead);

  async setBy(ask: () => Promise<Response>): Promise<Response> {
    const asked = this.steady();
    const response = await ask();
    const date = Date.parse(response.headers.get("date") ?? "");
    if (Number.isNaN(date)) return response;
    const [least, most] = [date - this.steady(), date + DATE_GRAIN_MS - asked];
    // A steady clock falls behind while its device sleeps.
    if (this.lead < least || this.lead > most) this.lead = most;
    return response;
  }
}
