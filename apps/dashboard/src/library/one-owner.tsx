import type * as wire from "@rb/types/wire";
import { Fragment, type ReactNode } from "react";
import { useGet } from "../api/query-client.js";
import { Loaded } from "../ui/loaded.js";
import { ownerName, useOwner } from "../ui/owner.js";

/** A page of one owner's data. It starts afresh for another, so that no open form carries over. */
export function OneOwner({ children }: { children: (owner: wire.Owner) => ReactNode }) {
  const owner = useOwner();
  const owners = useGet("monitor/facets");
  return owner ? (
    <Fragment key={ownerName(owner)}>{children(owner)}</Fragment>
  ) : (
    <Loaded query={owners}>{() => null}</Loaded>
  );
}
