import { Bot as BotIcon, User, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import type { Match, MatchPlayer } from "@/lib/api/matches";
import { request } from "@/lib/client/api/request";
import type { LiveMatch } from "@/lib/client/match/live-match";
import { youIn } from "@/lib/client/match/standings";
import { BOTS, MAX_SEATS, MIN_SEATS } from "@/lib/engine/match";
import { withCommas } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { leaveFor, useAction } from "../data/use-action";
import { Invite } from "../friends/invite";
import { NicknameForm } from "../friends/nickname-form";
import { HowItWorks } from "./how-it-works";
import { nameIn } from "./names";
import { ReportPlayer } from "./player-name";

interface LobbyProps {
  live: LiveMatch;
  match: Match;
}

function Players({ live, match }: LobbyProps): ReactNode {
  const { id, players } = match;
  const { run, isBusy } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  const change = (ask: () => Promise<Match>): void => void run(async () => live.receive(await ask()));
  const { isHost } = youIn(match);
  const host = players.find((player) => player.isHost);
  const isReady = players.length >= MIN_SEATS;

  async function unseat({ seat, bot }: MatchPlayer): Promise<string | null> {
    heading.current!.focus();
    live.receive(await request("DELETE /api/matches/{id}/seats/{seat}", { params: { id, seat: String(seat) } }));
    return bot ? null : t("clubSettings.replaced");
  }

  return (
    <section className="panel grid grid-cols-1 gap-3">
      <h2 ref={heading} tabIndex={-1} className="m-0 text-2xl outline-none">
        {t("matchLobby.players", { count: players.length, seats: MAX_SEATS })}
      </h2>
      <ul className="seats" aria-live="polite">
        {players.map((player) => (
          <li key={player.seat} data-away={player.isAway || undefined}>
            {player.bot ? <BotIcon size={20} /> : <User size={20} />}
            <span className="name">{nameIn(match, player)}</span>
            <span className="note">
              {withCommas(
                [
                  player.isYou && t("matchLobby.you"),
                  player.isHost && t("matchLobby.host"),
                  player.isAway && t("matchLobby.away"),
                ].filter((role) => role !== false),
              )}
            </span>
            {isHost && !player.isYou && (
              <button
                type="button"
                className="icon-button"
                aria-label={t("matchLobby.remove", { name: nameIn(match, player) })}
                onClick={() => run(() => unseat(player))}
              >
                <X size={20} />
              </button>
            )}
          </li>
        ))}
      </ul>
      <p className="m-0">
        {isHost
          ? isReady
            ? t(players.some(({ isAway }) => isAway) ? "matchLobby.someAway" : "matchLobby.ready")
            : t("matchLobby.alone")
          : host && t("matchLobby.waitingFor", { host: nameIn(match, host) })}
      </p>
      {isHost && (
        <button
          type="button"
          className="button primary"
          aria-disabled={isBusy || !isReady}
          onClick={() => change(() => request("POST /api/matches/{id}/start", { params: { id } }))}
        >
          {t("matchLobby.start")}
        </button>
      )}
      {isHost && (
        <fieldset className="min-w-0">
          <legend className="eyebrow mb-1">{t("matchLobby.seatBot")}</legend>
          <div className="grid grid-cols-2 gap-2">
            {BOTS.map((bot) => (
              <button
                key={bot}
                type="button"
                className="button flex-col gap-0 px-1 py-1.5 wrap-anywhere"
                aria-disabled={players.length >= MAX_SEATS}
                onClick={() => change(() => request("POST /api/matches/{id}/seats", { params: { id }, body: { bot } }))}
              >
                <span>{t(`botNames.${bot}`)}</span>
                <span className="note text-sm font-normal">{t(`matchLobby.strengths.${bot}`)}</span>
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <ReportPlayer match={match} />
    </section>
  );
}

export function Lobby({ live, match }: LobbyProps): ReactNode {
  const { run, isBusy } = useAction();
  async function leave(): Promise<void> {
    await request("POST /api/matches/{id}/leave", { params: { id: match.id } });
    await leaveFor("/match", "replace");
  }

  return (
    <div className="grid items-start gap-5 md:grid-cols-2">
      <Players live={live} match={match} />
      <section className="panel">
        <h2 className="text-2xl">{t("matchLobby.invite")}</h2>
        <Invite path={`/match/join#${match.invite}`} message={t("matchLobby.invitation")} />
      </section>
      <HowItWorks />
      <div className="grid gap-3">
        <NicknameForm className="panel" />
        <button type="button" className="button danger" aria-disabled={isBusy} onClick={() => run(leave)}>
          {t("matchLobby.leave")}
        </button>
      </div>
    </div>
  );
}
