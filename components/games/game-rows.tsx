import { ChevronRight, Flag } from "lucide-react";
import type { ReactNode } from "react";
import type { OpenRound } from "@/lib/api/rounds";
import { cardScore, coursePath } from "@/lib/client/games/rounds";
import {
  firstScore,
  fromServer,
  hasUnsentMoves,
  isFinished,
  levelOf,
  outcomeOf,
  type SavedGame,
} from "@/lib/client/games/saved-game";
import { kindOf } from "@/lib/engine/game-kind";
import { holeGameId, HOLES } from "@/lib/engine/round";
import { ruleName } from "@/lib/messages/cards";
import { formatTime } from "@/lib/messages/formats";
import { gameTitle } from "@/lib/messages/kinds";
import { describeOutcome, describeRound } from "@/lib/messages/records";
import { t } from "@/lib/messages/t";
import { useAnswer } from "../data/use-answer";
import { ScoreTile } from "../ui/score-tile";
import { useGames, useSyncState } from "../ui/use-client";

interface RowProps {
  id: string;
  badge: ReactNode;
  headline: string;
  details: (string | false)[];
  href: string;
  action: string;
  children?: ReactNode;
}

export function Row({ id, badge, headline, details, href, action, children }: RowProps): ReactNode {
  return (
    <li className="panel game-row">
      {badge}
      <div id={id}>
        <strong>{headline}</strong>
        <div className="note">{details.filter(Boolean).join(" · ")}</div>
      </div>
      <a href={href} aria-describedby={id}>
        <span>{action}</span>
        <ChevronRight size={18} />
      </a>
      {children}
    </li>
  );
}

export function GameRow({ game }: { game: SavedGame }): ReactNode {
  const [first, outcome, isOver] = [firstScore(game), outcomeOf(game), isFinished(game)];
  return (
    <Row
      id={game.id}
      badge={<ScoreTile score={isOver ? outcome.score : null}>{t("games.noScore")}</ScoreTile>}
      headline={describeOutcome(outcome)}
      details={[
        levelOf(game) === "beginner" ? t("games.beginnerDeal") : gameTitle(kindOf(game), game.number),
        ruleName(game.rules),
        formatTime(game.elapsedMs),
        isOver && outcome.assisted && (game.lines.length > 1 ? t("games.diverged") : t("games.assisted")),
        first !== null &&
          (!isOver || first !== outcome.score) &&
          t(first > 0 ? "games.firstLost" : "games.firstWon", { score: first }),
        hasUnsentMoves(game) && t("games.unsent"),
      ]}
      href={isOver ? `/games/${game.id}` : `/play?game=${game.id}`}
      action={isOver ? t("games.review") : t("games.resume")}
    />
  );
}

/** A round as its card. Its holes may lie on more than one page of the list, so it asks for them itself. */
export function RoundRow({ round: { id, rules, course, scores: known } }: { round: OpenRound }): ReactNode {
  const local = useGames();
  const { player } = useSyncState();
  const sent = useAnswer("GET /api/games", player ? { query: { round: id } } : null).data?.games ?? [];
  const holes = known.map((listed, index) => {
    const holeId = holeGameId(id, index + 1);
    const [here, there] = [local.get(holeId), sent.find((game) => game.id === holeId)];
    const score = listed ?? (there && cardScore(fromServer(there, 0))) ?? (here && cardScore(here)) ?? null;
    return { holeId, score, isUnsent: !!here && hasUnsentMoves(here) };
  });
  const scores = holes.map(({ score }) => score);
  const isOver = scores.at(-1) !== null;

  return (
    <Row
      id={id}
      badge={
        <span className="tile" data-standing={isOver ? undefined : "open"}>
          <Flag size={20} />
        </span>
      }
      headline={
        isOver
          ? describeRound(scores)
          : t("games.roundAt", { hole: scores.findLastIndex((score) => score !== null) + 2, holes: HOLES })
      }
      details={[ruleName(rules), holes.some(({ isUnsent }) => isUnsent) && t("games.unsent")]}
      href={coursePath(rules, course)}
      action={isOver ? t("games.card") : t("games.resume")}
    >
      <div className="round-holes">
        {holes.map(({ holeId, score }, index) =>
          score === null ? (
            <span key={holeId} className="tile" data-standing="open" />
          ) : (
            <a key={holeId} href={`/games/${holeId}`} aria-label={t("games.reviewHole", { hole: index + 1, score })}>
              <ScoreTile score={score} />
            </a>
          ),
        )}
      </div>
    </Row>
  );
}
