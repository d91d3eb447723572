import type { Scope } from "@rb/store";
import type { ServerStore, ServerView } from "@rb/store/internal";
import type * as wire from "@rb/types/wire";
import type { Context } from "hono";
import type { z } from "zod";
import type { Gate } from "../access/gate.js";
import type { LiveHub } from "../live/live-hub.js";

/** A request whose key and input have been checked. */
export interface Call<Params = unknown, Query = unknown, Body = unknown> {
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  readonly caller: wire.Caller;
  /** The key's own scope, narrowed by the request where the key leaves room. */
  readonly scope: Scope;
  /** The store, held to `scope`. No route gets more of it than this. */
  readonly view: ServerView;
  readonly context: Context;
  readonly gate: Gate;
  readonly hub: LiveHub;
  readonly projectDir: string | undefined;
}

export interface Services extends Pick<Call, "gate" | "hub" | "projectDir"> {
  readonly store: ServerStore;
  readonly maxBodyBytes: number;
}

/** One description serves the router, the checks and the OpenAPI document. Every route needs a key. */
export interface Route<
  Params extends z.ZodObject = z.ZodObject,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodType = z.ZodType,
  Answer extends z.ZodType = z.ZodType,
> {
  readonly method: "get" | "post" | "patch" | "delete";
  readonly path: string;
  readonly summary: string;
  readonly params?: Params;
  readonly query?: Query;
  readonly body?: Body;
  readonly answer: Answer;
  /** Its data is read and written in one organisation at a time, even by an admin. */
  readonly ofOneOrganisation?: boolean;
  /** Default: `application/json`. */
  readonly answerType?: string;
  /** The first is that of a plain answer (default 200). The others are those that only this route gives. */
  readonly statuses?: readonly number[];
  handle(call: Call<z.output<Params>, z.output<Query>, z.output<Body>>): Promise<NoInfer<z.output<Answer>> | Response>;
}

/** Infers what `handle` takes and must give from the schemas. */
export const route = <
  Params extends z.ZodObject,
  Query extends z.ZodObject,
  Body extends z.ZodType,
  Answer extends z.ZodType,
>(
  definition: Route<Params, Query, Body, Answer>,
) => definition as unknown as Route;
