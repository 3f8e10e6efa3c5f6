import type { ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import type { SavedGame } from "@/lib/client/games/saved-game";
import type { TableState } from "@/lib/client/table/table";
import { tourHole } from "@/lib/client/table/tour-hole";
import { cardsLeft } from "@/lib/engine/position";
import { attemptSteps } from "@/lib/engine/replay";
import { overPar } from "@/lib/engine/round";
import { ruleName } from "@/lib/messages/cards";
import { formatToPar } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/table";
import { namesOf } from "../records/game-names";
import { Scoreboard } from "../table/scoreboard";
import { LiveText } from "../ui/use-live";
import { useReadable } from "../ui/use-readable";
import { Clock } from "./clock";
import { SaveIndicator } from "./save-indicator";
import type { Seat } from "./use-seat";

interface PlayScoreboardProps {
  seat: Seat | null;
  game: SavedGame | undefined;
  isRelaxed: boolean;
}

export function PlayScoreboard({ seat, game, isRelaxed }: PlayScoreboardProps): ReactNode {
  const challenge = useReadable(seat?.challenge, null);
  const hole = useReadable(tourHole, null);
  if (!seat || !game) return <div className="scoreboard" />;
  const { table, client } = seat;
  const live = (text: (state: TableState) => string | number): ReactNode => (
    <LiveText source={table.state} text={text} />
  );
  const toPar = (state: TableState): string => formatToPar(overPar(descriptorOf(state.game).card(client.library)!));
  const [title, details] = hole?.names ?? namesOf(game, isRelaxed);
  const figures = [
    { name: t("scoreboard.cardsLeft"), value: live(({ replay }) => cardsLeft(replay.step.position)) },
    game.round
      ? { name: t("scoreboard.toPar"), value: <ToPar seat={seat} text={toPar} /> }
      : { name: t("scoreboard.moves"), value: live(({ replay }) => attemptSteps(replay.step).length - 1) },
    { name: t("scoreboard.time"), value: <Clock key={game.id} source={table.state} />, className: "timer" },
  ];
  return (
    <Scoreboard
      title={challenge?.title(title) ?? title}
      details={[challenge?.details, t("scoreboard.rules", { rules: ruleName(game.rules) }), details]
        .filter(Boolean)
        .join(" · ")}
      indicator={<SaveIndicator seat={seat} />}
      figures={isRelaxed ? [] : figures}
    />
  );
}

/** The other holes can arrive from another device, so it follows the library, which hears of every move here too. */
function ToPar({ seat, text }: { seat: Seat; text(state: TableState): string }): ReactNode {
  return (
    <LiveText source={{ get: seat.table.state.get, subscribe: seat.client.library.games.subscribe }} text={text} />
  );
}
