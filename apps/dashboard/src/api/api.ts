import type * as wire from "@rb/types/wire";
import ky, { HTTPError } from "ky";
import { currentKey, setKey } from "./key.js";

export type Params = Readonly<Record<string, string | number | undefined>>;

export const api = ky.create({
  prefixUrl: "/v1",
  retry: 0,
  timeout: 30_000,
  hooks: {
    beforeRequest: [(request) => request.headers.set("Authorization", `Bearer ${currentKey()}`)],
    afterResponse: [
      (request, _options, response) => {
        const usedCurrentKey = request.headers.get("Authorization") === `Bearer ${currentKey()}`;
        if (response.status === 401 && usedCurrentKey && currentKey() !== null) setKey(null, true);
      },
    ],
    beforeError: [
      async (error) => {
        const problem = (await error.response.json().catch(() => null)) as wire.Problem | null;
        const detail = problem?.detail ?? `The server answered ${error.response.status}.`;
        error.message =
          typeof detail === "string" ? detail : detail.map(({ loc, msg }) => `${loc.at(-1)}: ${msg}`).join("; ");
        return error;
      },
    ],
  },
});

/** A route with its ids escaped, as they may hold slashes. */
export const route = (parts: TemplateStringsArray, ...ids: (string | number)[]): string =>
  String.raw(parts, ...ids.map(encodeURIComponent));

/** The parameters that have a value. */
export const searchParamsOf = (params: Params): URLSearchParams =>
  new URLSearchParams(
    Object.entries(params).flatMap(([name, value = ""]) => (value === "" ? [] : [[name, `${value}`]])),
  );

export const statusOf = (error: unknown): number | undefined =>
  error instanceof HTTPError ? error.response.status : undefined;
