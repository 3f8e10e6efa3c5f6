import { Radio, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import type { Connection } from "@/lib/client/match/connect";
import type { LiveState } from "@/lib/client/match/live-match";
import { totalAfter, youIn } from "@/lib/client/match/standings";
import { scoreOf } from "@/lib/engine/position";
import { ruleName } from "@/lib/messages/cards";
import { formatScore, formatTime } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Scoreboard } from "../table/scoreboard";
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
  const figures = [
    { name: t(score > 0 ? "scoreboard.cardsLeft" : "scoreboard.score"), value: formatScore(score) },
    hole > 1 && { name: t("matchPlay.total"), value: formatScore(totalAfter(you, hole - 1) + score) },
    timeLeft !== null && { name: t("matchPlay.limit"), value: formatTime(timeLeft) },
  ];
  return (
    <Scoreboard
      title={t("matchPlay.hole", { hole, holes: match.holes })}
      details={t("scoreboard.rules", { rules: ruleName(match.rules) })}
      indicator={
        match.status === "playing" && (
          <p className="save-indicator" data-trouble={isCutOff || undefined}>
            {isCutOff ? <WifiOff size={16} /> : <Radio size={16} />}
            <span>{isCutOff ? t("matchPlay.reconnecting") : t("matchPlay.live")}</span>
          </p>
        )
      }
      figures={figures.filter((figure) => !!figure)}
    />
  );
}
