import { RbError } from "@rb/types";

/** An id as one segment of a path. No encoding keeps `.` and `..` from naming another route. */
export function pathSegment(id: string): string {
  if (/^\.{0,2}$/.test(id)) throw new RbError(`"${id}" cannot be an id on a server.`);
  return encodeURIComponent(id.toWellFormed());
}
