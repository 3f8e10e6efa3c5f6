import type { ReactNode } from "react";
import type { Card } from "@/lib/engine/card";
import { cardFace } from "../board/card-face";

/** A card's rank and suit, for a `.mini-card`. */
export const CardIndex = ({ card }: { card: Card }): ReactNode => (
  <span dangerouslySetInnerHTML={{ __html: cardFace(card) }} />
);
