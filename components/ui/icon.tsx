import type { ReactNode } from "react";

/** The icons of the table's first load, drawn to match Lucide's. Taking them from it would add 3 kB. */
const PATHS = {
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
  redo: "m16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h5",
  hint: "M9 17c0-4-3.5-4.5-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4-3.5 4.5-3.5 8.5Zm1 4h4",
  restart: "M3 4v5h5M3.5 9A9 9 0 1 1 3.3 14",
  newGame: "M4 12h16m-8-8v16",
  keys: "M2 5h20v14H2Zm6 10h8M6 10h0m4 0h0m4 0h0m4 0h0",
  card: "M3 4h18v16H3Zm0 6h18M3 15h18M9 4v16",
  leave: "M10 3H4v18h6m6-14 5 5-5 5m5-5H9",
  flag: "M6 22V3l13 5-13 5",
  saved: "m4 13 5 5L20 6",
  saving: "M4 10a8.2 8.2 0 0 1 15.5-1M20 4v5h-5m5 5a8.2 8.2 0 0 1-15.5 1M4 20v-5h5",
  offline: "M7 19a5.5 5.5 0 1 1 .5-11 6 6 0 0 1 11 3 4 4 0 0 1-.5 8ZM3 2l18 20",
  warning: "M12 3 2 21h20Zm0 7v4m0 3.5h0",
  grow: "M3 8V3h5m8 0h5v5m0 8v5h-5m-8 0H3v-5",
  shrink: "M3 8h5V3m8 0v5h5m0 8h-5v5m-8 0v-5H3",
  sound: "M2 9v6h4l5 5V4L6 9Zm13.5 0a4.5 4.5 0 0 1 0 6M19 5.5a9.5 9.5 0 0 1 0 13",
  silent: "M2 9v6h4l5 5V4L6 9Zm14 0 6 6m0-6-6 6",
  settings:
    "M10 2h4l.7 3 2 1.2 3-.9 2 3.4-2.3 2.1v2.4l2.3 2.1-2 3.4-3-.9-2 1.2-.7 3h-4l-.7-3-2-1.2-3 .9-2-3.4 2.3-2.1v-2.4L2.3 8.7l2-3.4 3 .9 2-1.2Zm2 7a3 3 0 1 0 .01 0",
  menu: "M4 5h16M4 12h16M4 19h16",
  close: "m6 6 12 12m0-12L6 18",
  world: "M12 2a10 10 0 1 0 .01 0C6.5 7 6.5 17 12 22c5.5-5 5.5-15 0-20M2 12h20",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name, size = 24 }: { name: IconName; size?: number }): ReactNode => (
  <svg viewBox="0 0 24 24" width={size} height={size} className="icon" aria-hidden>
    <path d={PATHS[name]} />
  </svg>
);
