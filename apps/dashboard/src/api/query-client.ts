import { keepPreviousData, QueryClient, useMutation, useQuery } from "@tanstack/react-query";
import { api, type Params, searchParamsOf } from "./api.js";
import { onKeyChange } from "./key.js";

// The server is often on this computer, so the browser's idea of being offline says nothing.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
});

// One key's data must never show under another.
onKeyChange(() => queryClient.clear());

/** Reads a route, or with `json` a search. The last answer stays in view while the next one loads. */
export function useGet<Data>(path: string, params: Params = {}, json?: object) {
  return useQuery({
    queryKey: [path, params, json],
    queryFn: ({ signal }) =>
      api(path, { method: json ? "post" : "get", json, searchParams: searchParamsOf(params), signal }).json<Data>(),
    placeholderData: keepPreviousData,
  });
}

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
