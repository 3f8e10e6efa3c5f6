import { type ReactNode, useState } from "react";
import type { EndedHole, Match } from "@/lib/api/matches";
import { youIn } from "@/lib/client/match/standings";
import { t } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Review } from "../review/review";
import { Segmented } from "../ui/segmented";
import { listedIn, nameIn } from "./names";

function Play({ match, ended, seat }: { match: Match; ended: EndedHole; seat: number }): ReactNode {
  const player = ended.players.find((player) => player.seat === seat)!;
  const { moves, isYou } = player;
  if (!moves) return <p>{moves === null ? t("matchResult.deleted") : t("matchResult.noMoves")}</p>;
  return (
    <Review rules={match.rules} layout={ended.layout} log={moves} player={isYou ? undefined : nameIn(match, player)} />
  );
}

/** Anyone's play of any hole, once the match is over. */
export function MatchReview({ match }: { match: Match }): ReactNode {
  const [hole, setHole] = useState("1");
  const [seat, setSeat] = useState(youIn(match).seat);
  const answer = useAnswer("GET /api/matches/{id}/holes/{hole}", { params: { id: match.id, hole } });
  const holes = Object.fromEntries(Array.from({ length: match.holes }, (_, index) => [index + 1, index + 1]));
  return (
    <>
      <h2>{t("matchResult.review")}</h2>
      <div className="mb-4 grid items-end gap-3 md:grid-cols-2">
        <label className="field">
          <span>{t("matchResult.whosePlay")}</span>
          <select value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
            {match.players.map((player) => (
              <option key={player.seat} value={player.seat}>
                {listedIn(match, player)}
              </option>
            ))}
          </select>
        </label>
        {match.holes > 1 && (
          <Segmented legend={t("matchResult.whichHole")} options={holes} value={hole} onChange={setHole} />
        )}
      </div>
      <Loaded answer={answer}>
        {(ended) => <Play key={`${ended.hole} ${seat}`} match={match} ended={ended} seat={seat} />}
      </Loaded>
    </>
  );
}
