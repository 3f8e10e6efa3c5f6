import { ChevronRight, Flag } from "lucide-react";
import type { ReactNode } from "react";
import { cardScore, coursePath } from "@/lib/client/games/rounds";
import { fromServer, hasUnsentMoves, type SavedGame } from "@/lib/client/games/saved-game";
import { wasHelped } from "@/lib/engine/medal";
import { resultOf } from "@/lib/engine/result";
import { HOLE_NUMBERS, holeGameId, HOLES, type RoundHole } from "@/lib/engine/round";
import { ruleName } from "@/lib/messages/cards";
import { formatTime } from "@/lib/messages/formats";
import { describeResult, describeRound } from "@/lib/messages/records";
import { t } from "@/lib/messages/t";
import { useAnswer } from "../data/use-answer";
import { ScoreTile } from "../ui/score-tile";
import { useGames, useSyncState } from "../ui/use-client";
import { useGameNames } from "./use-game-names";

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

/** Why an ending was not unaided. A medal minds only a hint, so putting cards back is not called help here. */
const aidOf = (game: SavedGame): "diverged" | "assisted" | "putBack" =>
  game.lines.length > 1 ? "diverged" : wasHelped(game) ? "assisted" : "putBack";

export function GameRow({ game }: { game: SavedGame }): ReactNode {
  const result = resultOf(game);
  const { first, final, isOver } = result;
  const names = useGameNames(game);
  return (
    <Row
      id={game.id}
      badge={<ScoreTile score={isOver ? final!.score : null}>{t("games.noScore")}</ScoreTile>}
      headline={describeResult(result)}
      details={[
        ...names,
        ruleName(game.rules),
        formatTime(game.elapsedMs),
        isOver && !final!.isUnaided && t(`games.${aidOf(game)}`),
        first !== null &&
          (!isOver || first.score !== final!.score) &&
          t(first.score > 0 ? "games.firstLost" : "games.firstWon", { score: first.score }),
        hasUnsentMoves(game) && t("games.unsent"),
      ]}
      href={isOver ? `/games/${game.id}` : `/play?game=${game.id}`}
      action={isOver ? t("games.review") : t("games.resume")}
    >
      {final && !isOver && (
        <div className="w-full">
          <a href={`/games/${game.id}`} className="button relative z-1">
            {t("games.reviewLoss")}
          </a>
        </div>
      )}
    </Row>
  );
}

/** A round as its card. The list has only its latest hole, so it asks for the others itself. */
export function RoundRow({ latest, round }: { latest: SavedGame; round: RoundHole }): ReactNode {
  const [{ id, course }, { rules }] = [round, latest];
  const local = useGames();
  const { player } = useSyncState();
  const sent = useAnswer("GET /api/games", player ? { query: { round: id } } : null).data?.games ?? [];
  const holes = HOLE_NUMBERS.map((hole) => {
    const holeId = holeGameId(id, hole);
    const [here, there] = [local.get(holeId), sent.find((game) => game.id === holeId)];
    const listed = there ? fromServer(there, 0) : holeId === latest.id ? latest : null;
    const score = (listed && cardScore(listed)) ?? (here && cardScore(here)) ?? null;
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
          : t("games.roundAt", {
              hole: Math.max(round.hole, scores.findLastIndex((score) => score !== null) + 2),
              holes: HOLES,
            })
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
