import { Flag, Star, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import type { Medal } from "@/lib/engine/medal";

const EMBLEMS = { bronze: Flag, silver: Star, gold: Trophy };

/** A picture only: whatever shows one also names it. */
export function MedalIcon({ medal }: { medal: Medal }): ReactNode {
  const Emblem = EMBLEMS[medal];
  return (
    <span className="medal" data-medal={medal}>
      <Emblem strokeWidth={2.5} />
    </span>
  );
}
