import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { statusOf } from "../api/api.js";

const ADVICE: Readonly<Record<number, string>> = {
  403: "Sign in with a key that may do this.",
  404: "It may have been deleted, or belong to another organisation than your key's.",
  409: "",
  422: "Correct it and try again.",
  429: "Wait a moment and try again.",
};

export function Problem({ error, onRetry }: { error: Error; onRetry?: () => void }) {
  const status = statusOf(error);
  return (
    <div className="banner bad" role="alert">
      <p>
        <strong>{status ? error.message : "The server cannot be reached."}</strong>{" "}
        {status
          ? (ADVICE[status] ?? "Look at the server's output, then try again.")
          : "Check that rb serve is still running."}
      </p>
      {onRetry && (
        <button type="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** A query's data once it is there, and until then its progress or its error. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  return (
    <>
      {query.error && <Problem error={query.error} onRetry={() => query.refetch()} />}
      {query.data !== undefined && children(query.data)}
      {query.isPending && (
        <p className="loading muted" role="status">
          Loading…
        </p>
      )}
    </>
  );
}
