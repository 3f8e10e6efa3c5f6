import { type ComponentProps, type ReactNode, useEffect, useState } from "react";

const SETTLE_MS = 500;

type DeliberateButtonProps = ComponentProps<"button"> & {
  /** Set where the player has done something else since it appeared, and so must mean the press. */
  isMeant?: boolean;
};

/**
 * A button that takes the place of the one just pressed, and cannot be taken back. It ignores its first half second,
 * since `DoubleTapGuard` knows nothing of a second Enter, or of a slow second click.
 */
export function DeliberateButton({ isMeant, onClick, ...props }: DeliberateButtonProps): ReactNode {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, SETTLE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const isReady = isSettled || isMeant;
  return <button type="button" aria-disabled={!isReady} onClick={isReady ? onClick : undefined} {...props} />;
}
