import type { ReactNode } from "react";
import { MatchNotice } from "./match-notice";
import News from "./news";

/** One thing at a time over the header. A match comes first, and challenges keep off their own pages and a match's. */
export default function PlayerNews({ playerId }: { playerId: string }): ReactNode {
  return <MatchNotice playerId={playerId}>{!/^\/(c|match)\//.test(location.pathname) && <News />}</MatchNotice>;
}
