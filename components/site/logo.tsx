import type { ReactNode } from "react";

/** A playing card flying as the flag on a green. */
export function Logo({ size = 32 }: { size?: number }): ReactNode {
  return (
    <svg viewBox="0 0 64 64" width={size} height={size} aria-hidden>
      <rect width="64" height="64" rx="15" fill="#0b3524" />
      <ellipse cx="30" cy="51" rx="22" ry="7" fill="#3fa565" />
      <ellipse cx="20" cy="51" rx="5.5" ry="2" fill="#0b3524" />
      <path d="M20 51V9" stroke="#f5c84c" strokeWidth="3.5" strokeLinecap="round" />
      <rect x="23" y="9" width="31" height="24" rx="4" fill="#fffdf7" />
      <path d="m38.5 13 7 8-7 8-7-8Z" fill="#c62828" />
    </svg>
  );
}
