"use client";

import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { type BoardView, columnCards, type Slot, slotsTaken, wasteCard } from "@/lib/engine/board-view";
import { COLUMNS, STOCK_SIZE } from "@/lib/engine/layout";
import { type CardMove, columnMove, isColumnMove, type Move } from "@/lib/engine/move";
import { columnLabel, readColumn } from "@/lib/messages/announcements";
import { cardName } from "@/lib/messages/cards";
import { t } from "@/lib/messages/table";
import { CardLayer } from "./card-layer";
import { cardElement, Pile } from "./pile";

interface BoardProps {
  view: BoardView;
  /** Without this the board is only a picture. */
  onMove?(move: CardMove): void;
  /** Moves to point at, in order. */
  pointAt?: readonly CardMove[];
  /** Moves that were made from here, drawn apart from those pointed at. */
  played?: readonly CardMove[];
  /** Each new value shakes the card that its move would have taken. */
  refusal?: { move?: Move } | null;
  /** Deals the cards out when the board first appears. */
  dealing?: boolean;
  /** Laid over the cards, with the board's lengths to place itself by. */
  children?: ReactNode;
}

const SHAKE = { rotate: ["0deg", "-4deg", "4deg", "-3deg", "2deg", "0deg"] };

/** Shows a view and reports moves. It judges nothing and keeps no game state. */
export function Board({ view, onMove, pointAt, played, refusal, dealing, children }: BoardProps): ReactNode {
  const board = useRef<HTMLDivElement>(null);
  const topOf = (move: CardMove): Slot | null => slotsTaken(view, [move])[0];

  const shake = useEffectEvent((move: Move | undefined) => {
    if (!move || !isColumnMove(move) || matchMedia("(prefers-reduced-motion)").matches) return;
    cardElement(board.current, topOf(move))?.firstElementChild?.animate(SHAKE, 320);
  });
  useEffect(() => shake(refusal?.move), [refusal]);

  return (
    <div ref={board} className="board" data-status={view.status} data-dealing={dealing || undefined}>
      <div
        className="board-area"
        style={view.status === "won" ? ({ "--drawn": STOCK_SIZE - view.stockLeft } as CSSProperties) : undefined}
      >
        {COLUMNS.map((column) => {
          const cards = columnCards(view, column);
          return (
            <Pile
              key={column}
              board={board}
              move={columnMove(column)}
              top={topOf(columnMove(column))}
              label={columnLabel(column, cards.at(-1), view.playable.includes(column))}
              description={readColumn(column, cards)}
              onMove={onMove}
            />
          );
        })}
        <div
          role="img"
          className="board-target board-waste"
          aria-label={t("board.waste", { card: cardName(wasteCard(view)) })}
        />
        <Pile
          board={board}
          move="d"
          top={topOf("d")}
          label={t("board.stock", { cards: view.stockLeft })}
          onMove={onMove}
        />

        <CardLayer view={view} pointAt={pointAt} played={played} invites={!!onMove} />
        {children}
      </div>
    </div>
  );
}
