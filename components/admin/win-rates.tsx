import { type ReactNode, useState } from "react";
import type { Rates } from "@/lib/api/usage";
import { DEFAULT_RULES } from "@/lib/engine/rules";
import { formatNumber, formatPercent } from "@/lib/messages/formats";
import { t, texts } from "@/lib/messages/t";
import { Loaded } from "../data/loaded";
import { useAnswer } from "../data/use-answer";
import { Segmented } from "../ui/segmented";
import { WideTable } from "../ui/wide-table";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HEADINGS = ["Games", "People", "Without help", "Crowd", "Careless", "Casual", "Longest-run"];

function RatesTable({ label, by, rows }: { label: string; by: string; rows: (Rates & { name: string })[] }): ReactNode {
  if (rows.length === 0) return <p className="note">{`${label}: no game has ended under these rules lately.`}</p>;
  return (
    <WideTable label={label} className="mt-3 min-w-2xl table-fixed">
      <caption className="eyebrow text-left">{label}</caption>
      <thead>
        <tr>
          {[by, ...HEADINGS].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, games, won, wonUnassisted, reference }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{formatNumber(games)}</td>
            {[
              won / games,
              wonUnassisted / games,
              reference.crowd,
              reference.careless,
              reference.casual,
              reference["longest-run"],
            ].map((share, index) => (
              <td key={index}>
                <div>{formatPercent(share)}</div>
                <div className="h-1.5 rounded-sm bg-line">
                  <div
                    className={`h-full rounded-sm ${index < 2 ? "bg-accent" : "bg-muted"}`}
                    style={{ width: `${100 * share}%` }}
                  />
                </div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </WideTable>
  );
}

export function WinRates(): ReactNode {
  const [rules, setRules] = useState(DEFAULT_RULES);
  const rates = useAnswer("GET /api/admin/win-rates", { query: { rules } });
  return (
    <section aria-label="Win rates" className="panel mt-2">
      <h3>Win rates</h3>
      <p className="note">
        Of games played to an end, the share whose first ending was a win, beside the crowd and the reference players on
        the same deals. Games that people walk away from are left out, which flatters them.
      </p>
      <div className="max-w-md">
        <Segmented legend="Rules" options={texts("ruleNames")} value={rules} onChange={setRules} />
      </div>
      <Loaded answer={rates}>
        {({ levels, weekdays }) => (
          <>
            <RatesTable
              label="The latest games, by level"
              by="Level"
              rows={levels.map((row) => ({ ...row, name: t(`levelNames.${row.level}`) }))}
            />
            <RatesTable
              label="First attempts at the daily, by weekday"
              by="Weekday"
              rows={weekdays.map((row) => ({ ...row, name: WEEKDAYS[row.weekday - 1] }))}
            />
          </>
        )}
      </Loaded>
    </section>
  );
}
