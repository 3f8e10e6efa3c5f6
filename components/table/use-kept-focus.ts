import { type ComponentProps, useEffect, useRef } from "react";

/** Props for the cards' box. When whatever had the keyboard's focus there is taken away, the focus goes on to what replaced it. */
export function useKeptFocus(): ComponentProps<"div"> {
  const box = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);

  useEffect(() => {
    const observer = new MutationObserver(() => {
      if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
      (box.current?.querySelector<HTMLElement>(".ending .button") ?? box.current?.querySelector("button"))?.focus();
    });
    observer.observe(box.current!, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);

  return { ref: box, onFocus: ({ target }) => (focused.current = target), onBlur: () => (focused.current = null) };
}
