"use client";

import {
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from "react";
import { type BoardView, columnCards, slotsTaken, wasteCard } from "@/lib/engine/board-view";
import { COLUMNS, STOCK_SIZE } from "@/lib/engine/layout";
import { type CardMove, columnMove, isColumnMove, type Move } from "@/lib/engine/move";
import { boardText } from "@/lib/messages/cards";
import { usePress } from "../ui/use-press";
import { CardLayer } from "./card-layer";
import { cardElement, prefersStillness } from "./launch";

interface BoardProps {
  view: BoardView;
  /** Without this the board is only a picture. */
  onMove?(move: CardMove): void;
  /** Moves to point at, in order. */
  pointAt?: readonly CardMove[];
  /** Each new value shakes the card that its move would have taken. */
  refusal?: { move?: Move } | null;
  /** Deals the cards out when the board first appears. */
  dealing?: boolean;
  /** Laid over the cards, with the board's lengths to place itself by. */
  children?: ReactNode;
}

const SHAKE = { rotate: ["0deg", "-4deg", "4deg", "-3deg", "2deg", "0deg"] };

/** A pile's target: a button on a board that can be played, a described image on one that cannot. */
function Pile({ onClick, ...props }: ComponentProps<"button">): ReactNode {
  if (onClick) return <button type="button" onClick={onClick} {...props} />;
  return <div role="img" className={props.className} style={props.style} aria-label={props["aria-label"]} />;
}

/** Shows a view and reports moves. It judges nothing and keeps no game state. */
export function Board({ view, onMove, pointAt, refusal, dealing, children }: BoardProps): ReactNode {
  const id = useId();
  const board = useRef<HTMLDivElement>(null);
  const waste = useRef<HTMLDivElement>(null);

  function cardOf(move: CardMove): HTMLElement | null {
    const [slot] = slotsTaken(view, [move]);
    return slot === null ? null : cardElement(board.current, slot);
  }
  const pressHandlers = usePress((move: CardMove) => onMove?.(move), { cardOf, waste: () => waste.current });
  const handlers = (move: CardMove): ComponentProps<"button"> => (onMove ? pressHandlers(move) : {});

  const shake = useEffectEvent((move: Move | undefined) => {
    if (!move || !isColumnMove(move) || prefersStillness()) return;
    cardOf(move)?.firstElementChild?.animate(SHAKE, 320);
  });
  useEffect(() => shake(refusal?.move), [refusal]);

  const { status } = view;
  const columns = COLUMNS.map((column) => columnCards(view, column));

  return (
    <div ref={board} className="board" data-status={status} data-dealing={dealing || undefined}>
      <div
        className="board-area"
        style={status === "won" ? ({ "--drawn": STOCK_SIZE - view.stockLeft } as CSSProperties) : undefined}
      >
        {COLUMNS.map((column) => (
          <Pile
            key={column}
            className="board-target board-column"
            style={{ "--column": column } as CSSProperties}
            aria-label={boardText.column(column, columns[column].at(-1), view.playable.includes(column))}
            aria-describedby={`${id}-${column}`}
            {...handlers(columnMove(column))}
          />
        ))}
        <div
          ref={waste}
          role="img"
          className="board-target board-waste"
          aria-label={boardText.waste(wasteCard(view))}
        />
        <Pile className="board-target board-stock" aria-label={boardText.stock(view)} {...handlers("d")} />

        <CardLayer view={view} pointAt={pointAt} invites={!!onMove} />
        {children}
        <div hidden>
          {COLUMNS.map((column) => (
            <span key={column} id={`${id}-${column}`}>
              {boardText.wholeColumn(column, columns[column])}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
