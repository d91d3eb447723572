import { contextName, MISS_NAMES } from "@rb/types/internal";
import type * as wire from "@rb/types/wire";
import { money, percent } from "../ui/format.js";

/** Each kind of token, by the name of its colour. */
export const KINDS = [
  ["cache_read", "Cache reads"],
  ["cache_write", "Cache writes"],
  ["fresh", "Fresh input"],
  ["output", "Output"],
] as const;

const MAX_CONTEXT_ROWS = 10;

interface Item {
  readonly name: string;
  readonly usd: number;
  readonly colour?: string;
}

export function Breakdown({ spend: { total, context, misses } }: { spend: wire.Spend }) {
  const parts = context.map((part) => ({ name: contextName(part), usd: part.usd }));
  const rest = parts.length > MAX_CONTEXT_ROWS ? parts.splice(MAX_CONTEXT_ROWS - 1) : [];
  if (rest.length > 0)
    parts.push({ name: `${rest.length} smaller parts`, usd: rest.reduce((all, { usd }) => all + usd, 0) });
  const isKnown = context.some(({ part }) => part !== "unknown") && total.estimated_calls < total.calls;
  return (
    <div className="spend-breakdown">
      <Shares
        title="Billed as"
        whole={total.cost_usd}
        items={KINDS.map(([kind, name]) => ({ name, usd: total[`${kind}_usd`], colour: kind }))}
      />
      <Shares
        title="What fills the context"
        whole={total.cost_usd}
        items={parts}
        none="Unknown: no call has a price."
      />
      <Shares
        title="What cache misses added"
        whole={total.cost_usd}
        items={misses.map(({ cause, usd }) => ({ name: MISS_NAMES[cause], usd }))}
        none={isKnown ? "None were seen." : "Unknown: these calls do not show their cache."}
      />
    </div>
  );
}

function Shares({
  title,
  whole,
  items,
  none,
}: {
  title: string;
  whole: number;
  items: readonly Item[];
  none?: string;
}) {
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      {items.length === 0 ? (
        <p className="muted">{none}</p>
      ) : (
        <table>
          <tbody>
            {items.map(({ name, usd, colour = "acted" }) => (
              <tr key={name}>
                <th scope="row">
                  {name}
                  <span className="spend-bar">
                    <i className={colour} style={{ width: `${(100 * usd) / (whole || 1)}%` }} />
                  </span>
                </th>
                <td className="number">{money(usd)}</td>
                <td className="number muted">{percent(usd / (whole || 1))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
