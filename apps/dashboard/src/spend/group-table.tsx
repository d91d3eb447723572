import type * as wire from "@rb/types/wire";
import { useState } from "react";
import { Link } from "react-router";
import { count, money } from "../ui/format.js";
import { useAddress } from "../ui/use-address.js";
import { KINDS } from "./breakdown.js";

const ROWS_AT_FIRST = 14;

const GROUPS = {
  day: { heading: "Day (UTC)", filter: undefined },
  agent: { heading: "Agent", filter: "agent_name" },
  model: { heading: "Model", filter: "model" },
} as const;

interface Props {
  by: keyof typeof GROUPS;
  rows: wire.Spend["by_day"];
  mode: wire.Spend["mode"];
}

export function GroupTable({ by, rows, mode }: Props) {
  const { hrefWith } = useAddress();
  const [showsAll, setShowsAll] = useState(false);
  const { heading, filter } = GROUPS[by];
  const largest = Math.max(...rows.map(({ cost_usd }) => cost_usd)) || 1;
  const [showsSaved, showsWouldSave] = [mode === "live" || mode === "all", mode !== "live"];
  return (
    <section className="card spend-groups" aria-label={`By ${by}`}>
      <h2>By {by}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col" className="number wide">
              Calls
            </th>
            <th scope="col" className="number">
              Cost
            </th>
            {KINDS.map(([kind, name]) => (
              <th key={kind} scope="col" className="number wide">
                <i className={`swatch ${kind}`} /> {name}
              </th>
            ))}
            <th scope="col" className="number wide">
              Cache misses
            </th>
            {showsSaved && (
              <th scope="col" className="number">
                Saved
              </th>
            )}
            {showsWouldSave && (
              <th scope="col" className="number">
                Would save
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map((row) => {
            const dollars = (usd: number) => money(row.unpriced_calls === row.calls ? null : usd);
            return (
              <tr key={row.name ?? ""}>
                <th scope="row">
                  {row.name && filter ? (
                    <Link to={hrefWith({ [filter]: row.name, mode })}>{row.name}</Link>
                  ) : (
                    (row.name ?? "Unknown")
                  )}
                  {row.assumed_calls > 0 && <span className="muted"> (price assumed)</span>}
                  <span className="spend-bar">
                    {KINDS.map(([kind]) => (
                      <i key={kind} className={kind} style={{ width: `${(100 * row[`${kind}_usd`]) / largest}%` }} />
                    ))}
                  </span>
                </th>
                <td className="number wide">{count(row.calls)}</td>
                <td className="number">{dollars(row.cost_usd)}</td>
                {KINDS.map(([kind]) => (
                  <td key={kind} className="number wide">
                    {dollars(row[`${kind}_usd`])}
                  </td>
                ))}
                <td className="number wide">{dollars(row.miss_usd)}</td>
                {showsSaved && <td className="number">{dollars(row.saved_usd)}</td>}
                {showsWouldSave && <td className="number">{dollars(row.would_save_usd)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length > ROWS_AT_FIRST && !showsAll && (
        <p>
          <button type="button" onClick={() => setShowsAll(true)}>
            Show all {rows.length}
          </button>
        </p>
      )}
    </section>
  );
}
