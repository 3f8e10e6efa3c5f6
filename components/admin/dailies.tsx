import { type ReactNode, useState } from "react";
import { DEFAULT_RULES, type Rules } from "@/lib/engine/rules";
import { formatScore } from "@/lib/messages/formats";
import { texts } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Segmented } from "../ui/segmented";
import { PlayerName } from "./names";
import { Pager } from "./pager";

interface DailiesProps {
  onOpenGame(id: string): void;
}

function Results({ rules, date, onOpenGame }: DailiesProps & { rules: Rules; date: string }): ReactNode {
  const answer = useAnswer("GET /api/admin/dailies/{date}", { params: { date }, query: { rules } });
  return (
    <>
      <h3>Leading results of {date}</h3>
      <Loaded answer={answer}>
        {({ results }) =>
          results.length === 0 ? (
            <p className="note">Nobody is ranked.</p>
          ) : (
            <ol>
              {results.map(({ gameId, score, player }) => (
                <li key={gameId} className="flex items-center gap-3 border-b border-line py-1.5">
                  <strong className="w-8 flex-none">{formatScore(score)}</strong>
                  <PlayerName player={player} />
                  <button type="button" className="button flex-none" onClick={() => onOpenGame(gameId)}>
                    Open
                  </button>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </>
  );
}

export function Dailies(props: DailiesProps): ReactNode {
  const [rules, setRules] = useState(DEFAULT_RULES);
  const [trail, setTrail] = useState<string[]>([]);
  const [chosen, setChosen] = useState<string | null>(null);
  const page = useAnswer("GET /api/admin/dailies", { query: { rules, before: trail.at(-1) } });

  function changeRules(rules: Rules): void {
    setRules(rules);
    setTrail([]);
    setChosen(null);
  }

  return (
    <section aria-label="Dailies">
      <h2>Dailies</h2>
      <div className="mb-3 max-w-md">
        <Segmented legend="Rules" options={texts("ruleNames")} value={rules} onChange={changeRules} />
      </div>
      <Loaded answer={page}>
        {({ dailies }) => (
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
              {dailies.map(({ date, begun, difficulty, best, players }) => (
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
        )}
      </Loaded>
      <Pager trail={trail} next={page.data?.next} onChange={setTrail} />
      {chosen && <Results key={chosen} {...props} rules={rules} date={chosen} />}
    </section>
  );
}
