import { Flag } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { Match, MatchPlayer } from "@/lib/api/matches";
import type { Connection } from "@/lib/client/match/connect";
import { hasEnded, rivalsIn } from "@/lib/client/match/standings";
import { COLUMN_CARDS } from "@/lib/engine/layout";
import { formatScore, formatTime } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Rich } from "../ui/rich";
import { describeRival } from "./names";
import { PlayerName } from "./player-name";
import { STALLED_MS, useTimeLeft } from "./use-time-left";

interface RivalsProps {
  connection: Connection;
  match: Match;
  /** The hole on the table, which during a break is not the one being played. */
  hole: number;
}

function Rival({ connection, match, hole, rival }: RivalsProps & { rival: MatchPlayer }): ReactNode {
  const score = rival.scores[hole - 1];
  const isAway = score === null && rival.isAway;
  const timeLeft = useTimeLeft(connection, score === null && !isAway ? rival.deadline : null);
  const cardsLeft = score === null ? rival.cardsLeft : Math.max(0, score);
  return (
    <li data-left={rival.hasLeft || undefined} style={{ "--cleared": 1 - cardsLeft / COLUMN_CARDS } as CSSProperties}>
      <span className="sr-only">{describeRival(match, rival, hole)}</span>
      <div aria-hidden>
        <PlayerName match={match} player={rival} />
        {isAway ? (
          <small>{t("matchLobby.away")}</small>
        ) : score === null ? (
          <Rich id="matchPlay.cardsLeft" values={{ cards: cardsLeft }} />
        ) : (
          <strong>{formatScore(score)}</strong>
        )}
        {score !== null && <Flag size={13} />}
        {timeLeft !== null && timeLeft <= STALLED_MS && <small>{formatTime(timeLeft)}</small>}
      </div>
    </li>
  );
}

/** Each rival's cards left. A listener is told only when one ends the hole, and can ask for the rest. */
export function Rivals({ connection, match, hole }: RivalsProps): ReactNode {
  const rivals = rivalsIn(match);
  return (
    <>
      <ul className="rivals" aria-label={t("matchPlay.rivals")} data-crowded={rivals.length > 2 || undefined}>
        {rivals.map((rival) => (
          <Rival key={rival.seat} connection={connection} match={match} hole={hole} rival={rival} />
        ))}
      </ul>
      <div role="log" className="sr-only">
        {rivals
          .filter((rival) => hasEnded(rival, hole))
          .map((rival) => (
            <p key={rival.seat}>{describeRival(match, rival, hole)}</p>
          ))}
      </div>
    </>
  );
}
