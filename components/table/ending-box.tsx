import { type CSSProperties, type ReactNode, useEffect, useState } from "react";

const CONFETTI_PIECES = 28;
/** Games end in a flurry of taps, and one too many must not press a button that has only just appeared. */
const DEAF_MS = 700;

interface EndingBoxProps {
  isWon: boolean;
  /** Whether it may cover the waste and the stock. */
  isTall: boolean;
  children: ReactNode;
}

/** Lays a result over a board's cards. */
export function EndingBox({ isWon, isTall, children }: EndingBoxProps): ReactNode {
  const [isListening, setListening] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setListening, DEAF_MS, true);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div
      className="ending"
      data-won={isWon || undefined}
      data-tall={isTall || undefined}
      data-listening={isListening || undefined}
    >
      {isWon &&
        Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
          <i key={piece} style={{ "--piece": piece } as CSSProperties} />
        ))}
      {children}
    </div>
  );
}
