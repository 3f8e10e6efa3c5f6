import type { ReactNode } from "react";
import type { Match, MatchPlayer } from "@/lib/api/matches";
import { hasEnded, ranked, totalAfter, youIn } from "@/lib/client/match/standings";
import { formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Score } from "../records/scorecard";
import { WideTable } from "../ui/wide-table";
import { PlayerName } from "./player-name";

/** The rows that any screen has room for: the player's own, and those of the leading rivals. */
const ALWAYS_SHOWN = 3;

interface MatchCardProps {
  label: string;
  match: Match;
  /** The first and last holes that have a column. Totals run from the match's first hole to `to`. */
  from: number;
  to: number;
}

/** In order of the holes that everyone has ended. */
export function MatchCard({ label, match, from, to }: MatchCardProps): ReactNode {
  const holes = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const counted = Math.min(to, match.status === "over" ? match.hole : match.hole - 1);
  const players = ranked(match, counted);
  const placeOf = (player: MatchPlayer): number =>
    1 + players.findIndex((other) => totalAfter(other, counted) === totalAfter(player, counted));
  // A short screen leaves rows out of a long card, so each says where it stands.
  const isLong = players.length > ALWAYS_SHOWN;
  const kept = [youIn(match), ...players.filter(({ isYou }) => !isYou)].slice(0, ALWAYS_SHOWN);
  return (
    <div className="grid min-w-0 grid-cols-1 grid-rows-[minmax(0,1fr)]">
      <WideTable label={label} className="scorecard match-card">
        <thead>
          <tr>
            <th scope="col">{t("matchResult.player")}</th>
            {holes.map((hole) => (
              <th key={hole} scope="col" aria-label={t("matchResult.holeHeading", { hole })}>
                {hole}
              </th>
            ))}
            <th scope="col">{t("matchPlay.total")}</th>
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr
              key={player.seat}
              aria-current={player.isYou || undefined}
              data-spare={!kept.includes(player) || undefined}
            >
              <th scope="row">
                <div className="flex items-baseline">
                  {isLong && counted > 0 && <small className="place">{placeOf(player)}</small>}
                  {player.isYou ? <span>{t("people.you")}</span> : <PlayerName match={match} player={player} />}
                </div>
              </th>
              {holes.map((hole) => (
                <td key={hole}>
                  {hole === match.hole && !hasEnded(player, hole) ? (
                    <span role="img" aria-label={t("matchResult.stillPlaying")}>
                      {t("matchResult.playingMark")}
                    </span>
                  ) : (
                    <Score score={player.scores[hole - 1]} />
                  )}
                  {player.conceded.includes(hole) && <span>{t("matchResult.concededMark")}</span>}
                </td>
              ))}
              <td>
                <strong>{hasEnded(player, 1) && formatScore(totalAfter(player, to))}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </WideTable>
      {players.some(({ conceded }) => conceded.some((hole) => holes.includes(hole))) && (
        <p className="note m-0 text-left text-sm">{t("matchResult.concededKey")}</p>
      )}
    </div>
  );
}
