import { Observable } from "../observable";

type Word = "taken" | "free";

/** Tabs that hear of a free stream spread their claims over this long, so that the first is heard by the rest. */
const SPREAD_MS = 500;

/**
 * Over HTTP/1.1 a browser has six connections to a site for all of its tabs, and a stream keeps one. So only one tab
 * has a stream: the last to have taken it. Nobody is asked, so a tab that has crashed holds nobody up, and no Web Lock
 * is needed, which plain HTTP would not have. If two take it at once both give way, and go on as all other tabs do.
 */
export class StreamTurn {
  readonly isMine = new Observable(false);
  private claim: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly channel: Pick<BroadcastChannel, "postMessage" | "onmessage" | "close">,
    private readonly isWanted: () => boolean,
  ) {
    channel.onmessage = ({ data }: MessageEvent<Word>) => {
      clearTimeout(this.claim);
      if (data === "free") this.claim = setTimeout(() => this.take(), SPREAD_MS * Math.random());
      else if (this.isMine.get()) this.isMine.set(false);
    };
  }

  take(): void {
    if (this.isMine.get() || !this.isWanted()) return;
    this.channel.postMessage("taken" satisfies Word);
    this.isMine.set(true);
  }

  giveUp(): void {
    clearTimeout(this.claim);
    if (!this.isMine.get()) return;
    this.channel.postMessage("free" satisfies Word);
    this.isMine.set(false);
  }

  close(): void {
    this.giveUp();
    this.channel.close();
  }
}
