import { type CSSProperties, memo, type ReactNode } from "react";
import { formatCard } from "@/lib/engine/card";
import { CardFace } from "./card-face";
import type { Placement } from "./placements";

interface BoardCardProps extends Placement {
  playable: boolean;
  /** Its place in the run being pointed at, from 1, or 0 if it is not in it. */
  pointer: number;
  numbered: boolean;
  /** Likewise, its place in the run that was played. */
  playedAs: number;
}

export const BoardCard = memo(function BoardCard(props: BoardCardProps): ReactNode {
  const { card, home, column, row, dealt, place, level, fan, buried, covered, playable, pointer, numbered, playedAs } =
    props;
  return (
    <div
      className="card"
      data-card={card === null ? undefined : formatCard(card)}
      data-home={home}
      data-place={place}
      data-buried={buried || undefined}
      data-covered={covered || undefined}
      data-playable={playable || undefined}
      data-pointer={pointer || undefined}
      data-played={playedAs || undefined}
      style={{ "--column": column, "--row": row, "--dealt": dealt, "--level": level, "--fan": fan } as CSSProperties}
    >
      <div className="card-body">{card !== null && <CardFace card={card} indexOnly={buried} />}</div>
      {playedAs > 0 && <span className="card-played">{playedAs}</span>}
      {pointer > 0 && numbered && <span className="card-pointer">{pointer}</span>}
    </div>
  );
});
