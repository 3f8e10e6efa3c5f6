import { Radio, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Connection } from "@/lib/client/match/connect";
import type { LiveState } from "@/lib/client/match/live-match";
import { totalAfter, youIn } from "@/lib/client/match/standings";
import { scoreOf } from "@/lib/engine/position";
import { formatTime } from "@/lib/messages/formats";
import { words } from "@/lib/messages/words";
import { Figures } from "../ui/figures";
import { useTimeLeft } from "./use-time-left";

interface MatchScoreboardProps {
  connection: Connection;
  state: LiveState;
  isCutOff: boolean;
}

export function MatchScoreboard({ connection, state, isCutOff }: MatchScoreboardProps): ReactNode {
  const { match, hole, replay } = state;
  const you = youIn(match);
  const timeLeft = useTimeLeft(connection, you.deadline);
  const score = you.scores[hole - 1] ?? scoreOf(replay!.step.position);
  return (
    <>
      <div className="scoreboard">
        <div className="deal-name">
          <strong>{words.playText.hole(hole, match.holes)}</strong>
          <span>{words.scoreboardText.details(match.rules, "")}</span>
        </div>
        <Figures
          values={{
            [words.scoreboardText.score]: words.formatScore(score),
            ...(hole > 1 && { [words.playText.total]: words.formatScore(totalAfter(you, hole - 1) + score) }),
            ...(timeLeft !== null && { [words.playText.limit]: formatTime(timeLeft) }),
          }}
        />
      </div>
      {match.status === "playing" && (
        <p className="save-indicator">
          {isCutOff ? <WifiOff size={16} /> : <Radio size={16} />}
          <span>{isCutOff ? words.playText.reconnecting : words.playText.live}</span>
        </p>
      )}
    </>
  );
}
