import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import type { MatchSummary } from "@/lib/api/matches";
import { hasStatus, request } from "@/lib/client/api/request";
import { isYourTurn, youIn } from "@/lib/client/match/standings";
import { tabStorage } from "@/lib/client/storage";
import { matchPath } from "@/lib/client/table/links";
import { t } from "@/lib/messages/t";
import { useMatchCall } from "./use-match-call";

const POLL_MS = 3000;
/** Nothing can begin in a lobby of one until someone has joined it and the host has been away for a while. */
const ALONE_POLL_MS = 15_000;
const DISMISSED_KEY = "match-notice";

const isAlone = ({ status, players }: MatchSummary): boolean =>
  status === "waiting" && players.every(({ isYou, bot }) => isYou || bot);

const pollMs = (matches: MatchSummary[] = []): number =>
  matches.length === 0 ? 0 : matches.every(isAlone) ? ALONE_POLL_MS : POLL_MS;

const readOpen = async ([, as]: string[]): Promise<MatchSummary[]> =>
  (await request("GET /api/matches", { as, query: { open: "true" } })).matches;

function stageOf(match: MatchSummary): "waiting" | "turn" | "missed" | "playing" | "over" {
  if (match.status !== "playing") return match.status;
  return youIn(match).isAway ? "missed" : isYourTurn(match) ? "turn" : "playing";
}

/** The match that most needs the player, other than this page's own. One that ends meanwhile is kept, to say so. */
function useOtherMatch(playerId: string): MatchSummary | undefined {
  // Asked even from a hidden tab, which must sound the start. It needs no stream, so it holds no connection.
  const { data: open } = useSWR(["open matches", playerId], readOpen, {
    refreshInterval: (latest) => pollMs(latest),
    refreshWhenHidden: true,
    shouldRetryOnError: (error) => !hasStatus(error, 401),
  });
  const isAtMatch = /^\/match\/(?!join)/.test(location.pathname);
  const others = (open ?? []).filter(({ id, status }) =>
    isAtMatch ? status === "playing" && !location.pathname.toLowerCase().startsWith(matchPath(id)) : true,
  );
  const first = others.find(isYourTurn) ?? others.at(0);
  const [last, setLast] = useState(first);
  if (first && first !== last) setLast(first);
  const hasEnded = last?.status === "playing" && open?.some(({ id }) => id === last.id) === false;
  return first ?? (hasEnded ? { ...last, status: "over" } : undefined);
}

/** Leads back to a lobby or a match that the player is in. `children` have its place when there is none. */
export function MatchNotice({ playerId, children }: { playerId: string; children: ReactNode }): ReactNode {
  const match = useOtherMatch(playerId);
  const [dismissed, setDismissed] = useState(() => tabStorage.read(DISMISSED_KEY));
  useMatchCall(match);
  if (!match) return children;
  const stage = stageOf(match);
  const news = `${match.id} ${match.hole} ${stage}`;
  if (news === dismissed) return children;

  function dismiss(): void {
    setDismissed(news);
    // A running clock is told of again on the next page.
    if (stage === "waiting") tabStorage.write(DISMISSED_KEY, news);
  }
  return (
    <aside aria-label={t("match.title")} className="top-notice match-notice z-40" data-stage={stage}>
      <span role="alert">{t(`matchNotice.${stage}`)}</span>
      <a href={matchPath(match.id)} className="button primary min-h-9">
        {t(stage === "over" ? "matchStart.actions.over" : "matchNotice.back")}
      </a>
      <button type="button" className="icon-button" aria-label={t("news.dismiss")} onClick={dismiss}>
        <X />
      </button>
    </aside>
  );
}
