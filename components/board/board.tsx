"use client";

import { type CSSProperties, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Readable } from "@/lib/client/observable";
import { preferences } from "@/lib/client/preferences";
import { COLUMNS } from "@/lib/engine/layout";
import type { CardMove } from "@/lib/engine/move";
import { DrawnBoard } from "./drawn-board";
import type { Scene } from "./scene";

interface BoardProps {
  /** Null leaves the board empty. It is asked at each render, and whenever `source` changes. */
  scene(): Scene | null;
  source?: Pick<Readable<unknown>, "subscribe">;
  /** Without this the board is only a picture. */
  onMove?(move: CardMove): void;
}

/** The outlines that the piles lie in, with a `DrawnBoard` over them. */
export function Board({ scene, source, onMove }: BoardProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const drawn = useRef<DrawnBoard>(null);

  const move = useEffectEvent((chosen: CardMove) => onMove?.(chosen));
  const clear = useEffectEvent(() => {
    drawn.current?.remove();
    drawn.current = null;
  });
  const draw = useEffectEvent(() => {
    const now = scene();
    if (!now) return clear();
    drawn.current ??= new DrawnBoard(area.current!, move);
    drawn.current.show(now, !!onMove);
  });

  useLayoutEffect(() => draw());
  useLayoutEffect(() => source?.subscribe(draw), [source]);
  useLayoutEffect(() => {
    const stop = preferences.subscribe(() => drawn.current?.refit());
    return () => {
      stop();
      clear();
    };
  }, []);

  return (
    <div className="board">
      <div ref={area} className="board-area">
        {COLUMNS.map((column) => (
          <span key={column} className="board-slot" style={{ "--column": column } as CSSProperties} />
        ))}
        <span className="board-slot board-waste" />
        <span className="board-slot board-stock" />
      </div>
    </div>
  );
}
