// The site's one way to confirm an action or report its failure: a line at the top of the screen, which is also read aloud.
// It is drawn without React, so that it outlives the view that spoke, and can move into whichever dialog is open.
import { tabStorage } from "@/lib/client/storage";
import { t } from "@/lib/messages/table";
import { openModals } from "./modal";

/** Time to notice a confirmation, and then to read it slowly. */
const LINGER_MS = { least: 5000, perCharacter: 60 };

let takeDown: (() => void) | undefined;

export function dismissNotice(): void {
  takeDown?.();
  takeDown = undefined;
}

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** All that is outside the top modal is inert: it can be neither heard nor pressed. */
function raise(notice: HTMLElement): void {
  const host = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (notice.parentElement === host) return;
  host.append(notice);
  notice.showPopover();
}

function show(text: string, kind: "done" | "failed"): { notice: HTMLElement; signal: AbortSignal } {
  dismissNotice();
  const focused = document.activeElement as HTMLElement | null;
  const close = create("button", { type: "button", className: "icon-button", ariaLabel: t("site.dismiss") });
  const notice = create("div", { className: `notice ${kind}`, popover: "manual" });
  notice.append(create("p", { role: "alert", textContent: text }), close);

  const listening = new AbortController();
  const { signal } = listening;
  const stopFollowing = openModals.subscribe(() => raise(notice));
  takeDown = () => {
    if (document.activeElement === close) focused?.focus({ preventScroll: true });
    listening.abort();
    stopFollowing();
    notice.remove();
  };
  close.onclick = dismissNotice;
  // Back would otherwise bring the page out again with old news on it.
  addEventListener("pagehide", dismissNotice, { signal });

  // A phone's keyboard, or a pinch, slides the top of the page out of sight.
  const keepInSight = (): void => notice.style.setProperty("--hidden-above", `${visualViewport?.offsetTop ?? 0}px`);
  for (const type of ["scroll", "resize"]) visualViewport?.addEventListener(type, keepInSight, { signal });
  keepInSight();
  raise(notice);
  return { notice, signal };
}

/** Says that something was done. It goes by itself, but not while it is pointed at or the tab is hidden. */
export function notify(text: string): void {
  const { notice, signal } = show(text, "done");
  const timer = setInterval(
    () => document.hidden || notice.matches(":hover, :focus-within") || dismissNotice(),
    LINGER_MS.least + LINGER_MS.perCharacter * text.length,
  );
  signal.onabort = () => clearInterval(timer);
}

/** Says that something could not be done. It stays until it is dismissed, or another button is pressed. */
export function notifyFailure(text: string): void {
  const { signal } = show(text, "failed");
  document.addEventListener("click", ({ target }) => (target as Element).closest("button") && dismissNotice(), {
    capture: true,
    signal,
  });
}

/** Keeps a confirmation for the next page that this tab opens. */
export function notifyOnNextPage(text: string): void {
  // No sooner, or this page might take it for its own.
  addEventListener("pagehide", () => tabStorage.write("notice", text), { once: true });
}

export function showCarriedNotice(): void {
  const text = tabStorage.read("notice");
  tabStorage.remove("notice");
  if (typeof text === "string") notify(text);
}
