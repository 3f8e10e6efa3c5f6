import type { ReactNode } from "react";

const KEYS = {
  "1 to 7": "Play that column’s card",
  "D or Space": "Draw from the stock",
  U: "Undo",
  Y: "Redo",
  H: "Hint",
  C: "Ask the caddie",
  R: "Restart",
  N: "New Game",
  "Shift + 1 to 7": "Read out a whole column",
  E: "Read out every exposed card",
  W: "Read out the waste and what is left",
  "Tab, Enter": "Move between piles and buttons, and press one",
  "?": "Show these keys",
};

export function KeyList(): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1.5">
      {Object.entries(KEYS).map(([keys, action]) => (
        <div key={keys} className="contents">
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
