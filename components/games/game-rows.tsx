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
import { holeGameId } from "@/lib/engine/round";
import { RULE_NAMES } from "@/lib/messages/cards";
import { formatTime } from "@/lib/messages/format";
import { gameTitle } from "@/lib/messages/kinds";
import { gamesText as text } from "@/lib/messages/records";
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
      badge={<ScoreTile score={isOver ? outcome.score : null}>{text.noScore}</ScoreTile>}
      headline={text.result(outcome)}
      details={[
        levelOf(game) === "beginner" ? text.beginnerDeal : gameTitle(kindOf(game), game.number),
        RULE_NAMES[game.rules],
        formatTime(game.elapsedMs),
        isOver && outcome.assisted && (game.lines.length > 1 ? text.diverged : text.assisted),
        first !== null && (!isOver || first !== outcome.score) && text.firstEnding(first),
        hasUnsentMoves(game) && text.unsent,
      ]}
      href={isOver ? `/games/${game.id}` : `/play?game=${game.id}`}
      action={isOver ? text.review : text.resume}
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
      headline={isOver ? text.roundOver(scores) : text.roundAt(scores.findLastIndex((score) => score !== null) + 2)}
      details={[RULE_NAMES[rules], holes.some(({ isUnsent }) => isUnsent) && text.unsent]}
      href={coursePath(rules, course)}
      action={isOver ? text.card : text.resume}
    >
      <div className="round-holes">
        {holes.map(({ holeId, score }, index) =>
          score === null ? (
            <span key={holeId} className="tile" data-standing="open" />
          ) : (
            <a key={holeId} href={`/games/${holeId}`} aria-label={text.reviewHole(index + 1, score)}>
              <ScoreTile score={score} />
            </a>
          ),
        )}
      </div>
    </Row>
  );
}
