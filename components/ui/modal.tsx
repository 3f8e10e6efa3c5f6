"use client";

import { type ComponentProps, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { Observable } from "@/lib/client/observable";

/** How many modals cover the page. */
export const openModals = new Observable(0);

/** The backdrop, the scrollbar and the border all count as the dialog itself, so only the place tells them apart. */
function isOnBackdrop({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

/** Open for as long as it is rendered. The browser traps focus in it, handles Escape, and keeps taps off the page. */
export function Modal({ onClose, ...props }: ComponentProps<"dialog"> & { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const beganOutside = useRef(false);

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-initial-focus]")?.focus({ preventScroll: true });
    openModals.set(openModals.get() + 1);
    return () => {
      openModals.set(openModals.get() - 1);
      // Removing an open dialog from the page does not hand focus back as closing it would.
      opener?.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      onClose={onClose}
      onPointerDown={(event) => (beganOutside.current = isOnBackdrop(event))}
      // At the click, since closing any sooner would hand the click to whatever lies beneath.
      onClick={(event) => beganOutside.current && isOnBackdrop(event) && onClose()}
      {...props}
    />
  );
}
