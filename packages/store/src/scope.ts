/** The organisation of whatever names none. */
export const DEFAULT_ORG = "default";

/** Whose data a view of the store holds. What it names overrides a request; what it leaves out, a request may name. */
export interface Scope {
  readonly orgId?: string;
  readonly projectId?: string;
}
