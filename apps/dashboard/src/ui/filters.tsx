import { useEffect, useEffectEvent, useState } from "react";
import { Link, Navigate } from "react-router";
import { count } from "./format.js";
import { useAddress } from "./use-address.js";

const TYPING_MS = 200;
export const PAGE_SIZE = 50;

export function SearchBox({ name }: { name: string }) {
  const { params, change } = useAddress();
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent((q: string) => change({ q }));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(search, TYPING_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  if (typed !== undefined && typed === (params.q ?? "")) setTyped(undefined);
  return (
    <input
      type="search"
      aria-label={name}
      placeholder={name}
      maxLength={200}
      value={typed ?? params.q ?? ""}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}

/** A menu for one parameter of the address. Each option is a value and its wording. */
export function Choice({
  name,
  param,
  options,
}: {
  name: string;
  param: string;
  options: readonly (readonly [string, string])[];
}) {
  const { params, change } = useAddress();
  return (
    <select
      aria-label={name}
      value={params[param] ?? options[0]?.[0]}
      onChange={({ target }) => change({ [param]: target.value })}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export const anyOf = (none: string, values: readonly string[] = []) => [
  ["", none] as const,
  ...values.map((value) => [value, value] as const),
];

interface PagerProps {
  /** How many rows the server gave. Where it gives no total, ask for one more than a page. */
  given: number;
  total?: number;
  /** The rows are still those of another page. */
  loading: boolean;
}

/** It also leaves a page that has lost its last row. */
export function Pager({ given, total, loading }: PagerProps) {
  const { params, hrefWith } = useAddress();
  const offset = Number(params.offset ?? 0);
  const shown = Math.min(given, PAGE_SIZE);
  if (offset > 0 && shown === 0) {
    const lastPage = total === undefined ? 0 : PAGE_SIZE * Math.floor((total - 1) / PAGE_SIZE);
    const back = total === undefined ? offset - PAGE_SIZE : Math.min(offset - PAGE_SIZE, lastPage);
    return loading ? null : <Navigate replace to={hrefWith({ offset: back > 0 ? back : undefined })} />;
  }
  const hasNext = total === undefined ? given > PAGE_SIZE : offset + shown < total;
  if (offset === 0 && !hasNext) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <span className="muted">
        {count(offset + 1)}–{count(offset + shown)}
        {total !== undefined && ` of ${count(total)}`}
      </span>
      {offset > 0 && (
        <Link className="button" to={hrefWith({ offset: Math.max(0, offset - PAGE_SIZE) })}>
          Previous
        </Link>
      )}
      {hasNext && (
        <Link className="button" to={hrefWith({ offset: offset + PAGE_SIZE })} onClick={() => scrollTo(0, 0)}>
          Next
        </Link>
      )}
    </nav>
  );
}
