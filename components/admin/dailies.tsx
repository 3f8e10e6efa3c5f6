import { type ReactNode, useState } from "react";
import { Segmented } from "@/components/ui/segmented";
import type { DailyPage, RankedResult } from "@/lib/api/admin";
import { formatScore } from "@/lib/client/wording";
import { DEFAULT_RULES, RULE_NAMES, type Rules } from "@/lib/engine/rules";
import { PlayerName } from "./names";
import { Pager } from "./pager";
import { Problem } from "./problem";
import { type Changes, useRemote } from "./use-remote";

interface DailiesProps {
  changes: Changes;
  onOpenGame(id: string): void;
}

function Results({ rules, date, changes, onOpenGame }: DailiesProps & { rules: Rules; date: string }): ReactNode {
  const { data, error } = useRemote<{ results: RankedResult[] }>(
    `/api/admin/dailies/${date}?rules=${rules}`,
    changes.count,
  );
  return (
    <>
      <h3>Leading results of {date}</h3>
      <Problem>{error?.message}</Problem>
      {data?.results.length === 0 && <p className="note">Nobody is ranked.</p>}
      <ol>
        {data?.results.map(({ gameId, score, player }) => (
          <li key={gameId} className="flex items-center gap-3 border-b border-line py-1.5">
            <strong className="w-8 flex-none">{formatScore(score)}</strong>
            <PlayerName player={player} changes={changes} />
            <button type="button" className="button flex-none" onClick={() => onOpenGame(gameId)}>
              Open
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function Dailies(props: DailiesProps): ReactNode {
  const [rules, setRules] = useState(DEFAULT_RULES);
  const [trail, setTrail] = useState<string[]>([]);
  const [chosen, setChosen] = useState<string | null>(null);
  const before = trail.length > 0 ? `&before=${trail.at(-1)}` : "";
  const { data, error } = useRemote<DailyPage>(`/api/admin/dailies?rules=${rules}${before}`, props.changes.count);

  function changeRules(rules: Rules): void {
    setRules(rules);
    setTrail([]);
    setChosen(null);
  }

  return (
    <section>
      <h2>Dailies</h2>
      <div className="mb-3 max-w-md">
        <Segmented legend="Rules" options={RULE_NAMES} value={rules} onChange={changeRules} />
      </div>
      <Problem>{error?.message}</Problem>
      <table>
        <thead>
          <tr>
            <th>Date</th>
            <th>Difficulty</th>
            <th>Best</th>
            <th>Ranked</th>
          </tr>
        </thead>
        <tbody>
          {data?.dailies.map(({ date, begun, difficulty, best, players }) => (
            <tr key={date}>
              <th scope="row">{date}</th>
              <td>{difficulty}</td>
              <td>{formatScore(best)}</td>
              <td>
                {players > 0 ? (
                  <button type="button" className="button" onClick={() => setChosen(date)}>
                    Show {players.toLocaleString("en")}
                  </button>
                ) : (
                  <span className="note">{begun ? "nobody" : "to come"}</span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Pager trail={trail} next={data?.next} onChange={setTrail} />
      {chosen && <Results key={chosen} {...props} rules={rules} date={chosen} />}
    </section>
  );
}
