// All that leaves the server of a match. No card of a stock is in it before its viewer has drawn that card.
import { ApiError } from "../../../api/errors";
import type { EndedHole, Match, MatchPlayer, MatchPreview, MatchSummary } from "../../../api/matches";
import { formatCard } from "../../../engine/card";
import { COLUMNS, STOCK_INDEX } from "../../../engine/layout";
import { leftAfter } from "../../../engine/match";
import { cardsInColumn, stockLeft } from "../../../engine/position";
import { totalOf } from "../../../engine/round";
import { t } from "../../../messages/t";
import { holesEnded, hostOf, type MatchState, presentPlay, replayOf, type Seat, seatOf } from "./play";

const seated = ({ seat, name, bot }: Seat, viewer: Seat): Pick<MatchPlayer, "seat" | "name" | "isYou" | "bot"> => ({
  seat,
  name: bot ? t(`botNames.${bot}`) : name,
  isYou: seat === viewer.seat,
  bot,
});

function playerIn(match: MatchState, seat: Seat, viewer: Seat): MatchPlayer {
  const { plays, bot, dueAt, hasLeft, isAway } = seat;
  const scores = Array.from({ length: match.holes }, (_, index) => plays[index]?.score ?? null);
  const { moves, score } = presentPlay(match, seat);
  return {
    ...seated(seat, viewer),
    isHost: seat === hostOf(match),
    hasLeft,
    isAway: isAway && !hasLeft,
    ...leftAfter(moves),
    // A deleted player has scores, but no moves.
    ...(score !== null && { cardsLeft: Math.max(0, score) }),
    scores,
    conceded: plays.flatMap(({ conceded }, index) => (conceded ? index + 1 : [])),
    total: totalOf(scores),
    deadline: bot || dueAt === null || match.status === "waiting" ? null : new Date(dueAt).toISOString(),
  };
}

function handOf(match: MatchState, seat: Seat): Match["you"] {
  const { log, step } = replayOf(match, seat);
  const { position } = step;
  return {
    columns: COLUMNS.map((column) => cardsInColumn(position, column).map(formatCard)),
    waste: formatCard(position.waste),
    stockLeft: stockLeft(position),
    moves: log,
    seen: position.layout.slice(0, STOCK_INDEX + position.drawn).map(formatCard),
  };
}

export function summaryFor(match: MatchState, playerId: string): MatchSummary {
  const viewer = seatOf(match, playerId);
  const { id, rules, holes, status, hole, seats } = match;
  return { id, rules, holes, status, hole, players: seats.map((seat) => playerIn(match, seat, viewer)) };
}

export function rematchFor(match: MatchState, playerId: string): Match["rematch"] {
  const { rematch, rematchId } = match;
  if (!rematch) return null;
  if (rematch.players.includes(playerId)) return "joined";
  if (rematch.status === "playing") return "started";
  return seatOf(match, playerId).removedFrom === rematchId ? "removed" : "open";
}

/** What an invitation's holder may know. */
export function previewFor(match: MatchState, playerId: string | undefined): MatchPreview {
  const { id, rules, holes, status, seats } = match;
  const isSeated = seats.some(({ userId }) => userId === playerId);
  return { id: isSeated ? id : null, host: hostOf(match)?.name ?? null, rules, holes, status, size: seats.length };
}

export function matchFor(match: MatchState, playerId: string): Match {
  const isWaiting = match.status === "waiting";
  const rematch = rematchFor(match, playerId);
  return {
    ...summaryFor(match, playerId),
    revision: match.revision,
    invite: isWaiting ? match.invite : null,
    hasRematch: match.rematch?.status === "waiting" && rematch !== "removed",
    rematch,
    you: isWaiting ? null : handOf(match, seatOf(match, playerId)),
  };
}

export function endedHoleFor(match: MatchState, playerId: string, hole: number): EndedHole {
  const viewer = seatOf(match, playerId);
  if (hole > match.holes) throw new ApiError("not_found", `This match has no hole ${hole}.`);
  if (hole > holesEnded(match)) throw new ApiError("hole_not_ended", `Not everyone has ended hole ${hole}.`);
  const players = match.seats.map((seat) => {
    const { moves, score, conceded = false } = seat.plays[hole - 1];
    return { ...seated(seat, viewer), moves: seat.userId || seat.bot ? moves : null, score: score!, conceded };
  });
  return { hole, layout: match.layouts[hole - 1], players };
}
