import type { ReactNode } from "react";

/** A picture only: whatever shows one also names it. One that is not yet won is an outline. */
export function Trophy({ isWon = true }: { isWon?: boolean }): ReactNode {
  return (
    <svg className="trophy" viewBox="0 0 24 24" data-won={isWon || undefined} aria-hidden>
      <path d="M6.5 5H3v2a4.5 4.5 0 0 0 4.5 4.5M17.5 5H21v2a4.5 4.5 0 0 1-4.5 4.5" fill="none" />
      <path d="M6.5 2.5h11V9a5.5 5.5 0 0 1-4.3 5.4V18h2.3l1.5 3.5H7L8.5 18h2.3v-3.6A5.5 5.5 0 0 1 6.5 9z" />
    </svg>
  );
}
