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
import { count, describeColumn } from "@/lib/client/wording";
import { type Card, cardName } from "@/lib/engine/card";
import { COLUMNS, STOCK_INDEX } from "@/lib/engine/layout";
import { type CardMove, columnMove, columnOf, isColumnMove, type Move } from "@/lib/engine/move";
import {
  canPlay,
  drawCard,
  exposedCard,
  playableColumns,
  playColumn,
  type Position,
  statusOf,
  stockLeft,
} from "@/lib/engine/position";
import { runLength, type Step } from "@/lib/engine/replay";
import { BoardCard } from "./board-card";
import { placeCards } from "./placements";
import { useDrag } from "./use-drag";

interface BoardProps {
  step: Step;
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

function cardTaken(position: Position, move: CardMove): Card | null {
  return move === "d" ? (position.layout[STOCK_INDEX + position.drawn] ?? null) : exposedCard(position, columnOf(move));
}

function cardsTaken(position: Position | null, [move, ...rest]: readonly CardMove[]): (Card | null)[] {
  if (!position || !move) return [];
  return [
    cardTaken(position, move),
    ...cardsTaken(move === "d" ? drawCard(position) : playColumn(position, columnOf(move)), rest),
  ];
}

function columnLabel(position: Position, column: number): string {
  const card = exposedCard(position, column);
  if (card === null) return `Column ${column + 1}: empty`;
  return `Column ${column + 1}: ${cardName(card)}${canPlay(position, column) ? ", playable" : ""}`;
}

/** A pile's target: a button on a board that can be played, a described image on one that cannot. */
function Pile({ onClick, ...props }: ComponentProps<"button">): ReactNode {
  if (onClick) return <button type="button" onClick={onClick} {...props} />;
  return <div role="img" className={props.className} style={props.style} aria-label={props["aria-label"]} />;
}

/** Shows a position and reports moves. It judges nothing and keeps no game state. */
export function Board({ step, onMove, pointAt = [], refusal, dealing, children }: BoardProps): ReactNode {
  const { position } = step;
  const id = useId();
  const cards = useRef<HTMLDivElement>(null);
  const waste = useRef<HTMLDivElement>(null);

  function cardOf(move: CardMove): HTMLElement | null {
    const card = cardTaken(position, move);
    return card === null ? null : (cards.current?.children[position.layout.indexOf(card)] as HTMLElement);
  }
  const dragHandlers = useDrag({ cardOf, waste: () => waste.current, onMove: (move) => onMove?.(move) });
  const handlers = (move: CardMove): ComponentProps<"button"> => (onMove ? dragHandlers(move) : {});

  const shake = useEffectEvent((move: Move | undefined) => {
    if (!move || !isColumnMove(move) || matchMedia("(prefers-reduced-motion)").matches) return;
    cardOf(move)?.firstElementChild?.animate(SHAKE, 320);
  });
  useEffect(() => shake(refusal?.move), [refusal]);

  const status = statusOf(position);
  const playable = playableColumns(position).map((column) => exposedCard(position, column));
  const pointed = cardsTaken(position, pointAt);
  const run = runLength(step);
  const mustDraw = onMove && status === "playing" && playable.length === 0;

  return (
    <div className="board" data-status={status} data-dealing={dealing || undefined}>
      <div
        className="board-area"
        style={status === "won" ? ({ "--drawn": position.drawn } as CSSProperties) : undefined}
      >
        {COLUMNS.map((column) => (
          <Pile
            key={column}
            className="board-column"
            style={{ "--across": column } as CSSProperties}
            aria-label={columnLabel(position, column)}
            aria-describedby={`${id}-${column}`}
            {...handlers(columnMove(column))}
          />
        ))}
        <div ref={waste} role="img" className="board-waste" aria-label={`Waste: ${cardName(position.waste)}`} />
        <Pile
          className="board-stock"
          aria-label={`Stock: ${count(stockLeft(position), "card")} left`}
          {...handlers("d")}
        />

        <div ref={cards} aria-hidden>
          {placeCards(step).map((placement) => (
            <BoardCard
              key={placement.card}
              {...placement}
              playable={playable.includes(placement.card)}
              pointer={pointed.indexOf(placement.card) + 1}
              numbered={pointed.length > 1}
            />
          ))}
          <span className="board-stock-count" data-inviting={mustDraw || undefined}>
            {stockLeft(position)}
          </span>
          {run > 1 && status !== "won" && (
            <span key={run} className="board-run">
              Run of {run}
            </span>
          )}
        </div>
        {children}
        <div hidden>
          {COLUMNS.map((column) => (
            <span key={column} id={`${id}-${column}`}>
              {describeColumn(position, column)}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
