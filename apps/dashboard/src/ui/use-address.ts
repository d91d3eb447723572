import { useSearchParams } from "react-router";
import { type Params, searchParamsOf } from "../api/api.js";

/** The page's state lives in its address, so that any view can be shared. A change goes back to the first page. */
export function useAddress() {
  const [search, setSearch] = useSearchParams();
  const params: Readonly<Record<string, string | undefined>> = Object.fromEntries(search);
  const hrefWith = (changes: Params) => `?${searchParamsOf({ ...params, offset: undefined, ...changes })}`;
  return {
    params,
    scope: { org_id: params.org_id, project_id: params.project_id, no_project: params.no_project },
    hrefWith,
    // The address is read anew, because a second change may come before the first has been drawn.
    change: (changes: Params) =>
      setSearch(
        searchParamsOf({ ...Object.fromEntries(new URLSearchParams(location.search)), offset: undefined, ...changes }),
        { replace: true },
      ),
  };
}
