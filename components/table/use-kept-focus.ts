import { type ComponentProps, type RefObject, useEffect, useRef } from "react";

/** What takes the focus when it appears, so that it is read out and its buttons are one Tab away. */
const NEWS = "[data-takes-focus]";

/** Props for the table's box. News takes the focus; when the control or news that had it goes, it returns to the game. */
export function useKeptFocus(): ComponentProps<"div"> & { ref: RefObject<HTMLDivElement | null> } {
  const box = useRef<HTMLDivElement>(null);
  const control = useRef<HTMLElement | null>(null);

  useEffect(() => {
    const table = box.current!;
    let news: HTMLElement | null = null;
    const observer = new MutationObserver(() => {
      const shown = news;
      news = [...table.querySelectorAll<HTMLElement>(NEWS)].at(-1) ?? null;
      if (news && news !== shown) return news.focus({ preventScroll: true });
      // Someone who has focused no control is playing by mouse or shortcut, and Space must go on drawing.
      if (!control.current || document.activeElement !== document.body) return;
      // The stock, so that Space draws there too.
      const heir = news ?? table.querySelector<HTMLElement>("button.board-stock");
      (control.current.isConnected ? control.current : heir)?.focus({ preventScroll: true });
    });
    observer.observe(table, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  return {
    ref: box,
    onFocus({ target }) {
      if (!target.matches(NEWS)) control.current = target;
    },
    onBlur({ target, relatedTarget }) {
      if (target === control.current && !relatedTarget?.matches(NEWS)) control.current = null;
    },
  };
}
