import { memo, type ReactNode } from "react";
import { type Card, RANK_CODES, rankOf, suitOf } from "@/lib/engine/card";

const [LEFT, MIDDLE, RIGHT] = [27, 50, 73];
const sides = (...rows: number[]): number[][] =>
  rows.flatMap((row) => [
    [LEFT, row],
    [RIGHT, row],
  ]);
const middle = (...rows: number[]): number[][] => rows.map((row) => [MIDDLE, row]);

/** Where the pips of 2 to 10 stand: across in card units, and down in sixths of the space below the strip. */
const PIPS = [
  middle(0.5, 5.5),
  middle(0, 3, 6),
  sides(0.5, 5.5),
  [...sides(0, 6), ...middle(3)],
  sides(0, 3, 6),
  [...sides(0, 3, 6), ...middle(1.5)],
  [...sides(0, 3, 6), ...middle(1.5, 4.5)],
  [...sides(0, 2, 4, 6), ...middle(3)],
  [...sides(0, 2, 4, 6), ...middle(1, 5)],
];

function Pip({
  card,
  x,
  y,
  size,
  className,
}: {
  card: Card;
  x: number;
  y: number;
  size: number;
  className?: string;
}): ReactNode {
  return (
    <use
      href={`#suit-${suitOf(card)}`}
      x={x - size / 2}
      y={y - size / 2}
      width={size}
      height={size}
      className={className}
    />
  );
}

function Picture({ card }: { card: Card }): ReactNode {
  const rank = rankOf(card);
  if (rank === 0) return <Pip card={card} x={MIDDLE} y={86} size={58} />;
  if (rank > PIPS.length) return <use href={`#court-${RANK_CODES[rank]}`} x="9" y="42" width="82" height="90" />;
  return PIPS[rank - 1].map(([x, row], index) => (
    <Pip key={index} card={card} x={x} y={55 + row * 11} size={rank < 6 ? 24 : 20} />
  ));
}

/** Styles choose between the picture and one bold suit, by how large the board is. */
export const CardFace = memo(function CardFace({ card, indexOnly }: { card: Card; indexOnly?: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 100 140" className="card-face" data-suit={suitOf(card)}>
      <text className="card-rank" x="7" y="35">
        {RANK_CODES[rankOf(card)].replace("T", "10")}
      </text>
      <Pip card={card} x={80} y={21} size={25} className="card-index-suit" />
      {!indexOnly && (
        <>
          <Pip card={card} x={MIDDLE} y={99} size={58} className="card-bold-suit" />
          <g className="card-picture">
            <Picture card={card} />
          </g>
        </>
      )}
    </svg>
  );
});
