import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Readable } from "@/lib/client/observable";
import { setText } from "./dom";

/**
 * Keeps an element in step with something that changes at every move, without rendering. `update` also runs after
 * each render.
 */
export function useLive<Value, Shown extends Element = HTMLElement>(
  source: Readable<Value> | undefined,
  update: (element: Shown, value: Value | undefined) => void,
): RefObject<Shown | null> {
  const element = useRef<Shown>(null);
  const refresh = useEffectEvent(() => void (element.current && update(element.current, source?.get())));
  useLayoutEffect(() => refresh());
  useLayoutEffect(() => source?.subscribe(refresh), [source]);
  return element;
}

export function LiveText<Value>(props: {
  source: Readable<Value | null>;
  text(value: Value): string | number;
}): ReactNode {
  return <span ref={useLive(props.source, (span, value) => setText(span, value ? props.text(value) : ""))} />;
}
