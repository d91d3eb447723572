import { QueryClient, queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { api, type Params, searchParamsOf } from "./api.js";
import { onKeyChange } from "./key.js";

/** Some news makes no event: a run falls silent, or a colleague deletes one. */
const REREAD_MS = 60_000;

// The server is often on this computer, so the browser's idea of being offline says nothing.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: "always", refetchInterval: REREAD_MS },
    mutations: { networkMode: "always" },
  },
});

// One key's data must never show under another.
onKeyChange(() => queryClient.clear());

/**
 * Reads a route, or with `json` a search. The last answer stays in view while the next one loads, but only if it is about
 * the same thing and owner: what is in view can be edited, and would be saved over another's.
 */
export function reading<Data>(path: string, params: Params = {}, json?: object) {
  const subject = JSON.stringify([
    path.replace(/\/steps\/\d+$/, ""),
    params.org_id,
    params.project_id,
    params.no_project,
  ]);
  return queryOptions({
    queryKey: [path, subject, params, json],
    queryFn: ({ signal }) =>
      api(path, { method: json ? "post" : "get", json, searchParams: searchParamsOf(params), signal }).json<Data>(),
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === subject ? last : undefined),
  });
}

export const useGet = <Data>(path: string, params?: Params, json?: object) =>
  useQuery(reading<Data>(path, params, json));

/** Changes something, then reads everything in view again. */
export function useChange(method: "post" | "patch" | "delete", path: string, params: Params, onDone?: () => void) {
  return useMutation({
    mutationFn: (json: object | undefined) => api(path, { method, json, searchParams: searchParamsOf(params) }),
    onSuccess: () => {
      onDone?.();
      return queryClient.invalidateQueries();
    },
  });
}
