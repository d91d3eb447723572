import type { Store } from "@rb/store";
import type { ServerStore } from "@rb/store/internal";
import { functionOption, objectOption, parseOptions } from "@rb/types/internal";
import { z } from "zod";

export interface ServerOptions {
  /** From `openStore` or `connectStore`. It stays yours to close. */
  readonly store: Store;
  /** Default: 127.0.0.1. */
  readonly host?: string;
  /** 0 picks a free one. Default: 8000. */
  readonly port?: number;
  /** Keys that see every organisation. */
  readonly adminKeys?: readonly string[];
  /** Makes a link that works until this server stops, and signs a browser in as an admin for 30 days. Default: false. */
  readonly signInLink?: boolean;
  /** Requests a second for each key, on this server. Default: 200. */
  readonly ratePerSecond?: number;
  /** Default: 400. */
  readonly rateBurst?: number;
  /** Default: 5 MiB. */
  readonly maxBodyBytes?: number;
  /** The origins whose pages may call the API, or `*`. Default: none. */
  readonly corsOrigins?: readonly string[];
  /** Deletes runs that have not changed for this many days. Default: they are kept. */
  readonly retentionDays?: number;
  /** A project on this machine. An admin then sees which findings of the codebase named for it are out of date. */
  readonly projectDir?: string;
  /** The folder of the dashboard's files. Default: that of `@rb/dashboard`. */
  readonly dashboardDir?: string;
  /** Hears of each fault of the server or its database. By default it is a process warning. */
  readonly onError?: (error: unknown) => void;
}

const adminKey = z.string().regex(/^[!-~]+$/, "expected keys of printable ASCII, with no spaces");
const origin = z
  .string()
  .regex(/^(?:\*|https?:\/\/[^/\s]+)$/, "expected origins such as https://app.example.com, or *");
const amount = z.number().positive().max(1e9);
const whole = z.int().min(1).max(1e9);

export const serverOptionsSchema = z.strictObject({
  store: objectOption<ServerStore>("scoped", "watch"),
  host: z.string().min(1).default("127.0.0.1"),
  port: z.int().min(0).max(65_535).default(8000),
  adminKeys: z.array(adminKey).readonly().default([]),
  signInLink: z.boolean().default(false),
  ratePerSecond: amount.default(200),
  rateBurst: whole.default(400),
  maxBodyBytes: whole.default(5 * 2 ** 20),
  corsOrigins: z.array(origin).readonly().default([]),
  retentionDays: amount.optional(),
  projectDir: z.string().min(1).optional(),
  dashboardDir: z.string().min(1).optional(),
  onError: functionOption<(error: unknown) => void>().optional(),
});

export type Settings = z.output<typeof serverOptionsSchema> & { onError(error: unknown): void };

const numberIn = (schema: z.ZodNumber) =>
  z
    .string()
    .regex(/^\d+(?:\.\d+)?$/, "expected a number")
    .transform(Number)
    .pipe(schema)
    .optional();
const listOf = (item: z.ZodString) =>
  z
    .string()
    .transform((text) =>
      text
        .split(/[\s,]+/)
        .map(unquoted)
        .filter(Boolean),
    )
    .pipe(z.array(item))
    .optional();

/** `docker run --env-file` passes on the quotes that a shell would take off. */
const unquoted = (text: string) => text.trim().replace(/^(["'])(.*)\1$/s, "$2");

const environmentSchema = z.object({
  REASONBLOCKS_KEYS: listOf(adminKey),
  RATE_LIMIT_PER_SEC: numberIn(amount),
  RATE_LIMIT_BURST: numberIn(whole),
  MAX_BODY_BYTES: numberIn(whole),
  CORS_ALLOWED_ORIGINS: listOf(origin),
  RB_RETENTION_DAYS: numberIn(amount),
});

/** The options that environment variables set. An empty one is unset; a bad one throws an `OptionError` that names it. */
export function settingsFromEnv(
  env: Readonly<Record<string, string | undefined>> = process.env,
): Omit<ServerOptions, "store"> {
  const given = Object.keys(environmentSchema.shape).map((name) => [name, unquoted(env[name] ?? "") || undefined]);
  const values = parseOptions(environmentSchema, Object.fromEntries(given));
  return {
    adminKeys: values.REASONBLOCKS_KEYS,
    ratePerSecond: values.RATE_LIMIT_PER_SEC,
    rateBurst: values.RATE_LIMIT_BURST,
    maxBodyBytes: values.MAX_BODY_BYTES,
    corsOrigins: values.CORS_ALLOWED_ORIGINS,
    retentionDays: values.RB_RETENTION_DAYS,
  };
}
