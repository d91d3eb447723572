/** What these hold is keyed by the user's own names, which stay as they are. */
const OPAQUE = ["metadata", "scores", "weights", "vector"] as const;
type Opaque = (typeof OPAQUE)[number];

type Snake<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${Snake<Rest>}`
  : Name;
type Camel<Name> = Name extends `${infer Head}_${infer Rest}` ? `${Head}${Capitalize<Camel<Rest>>}` : Name;

type SnakeCased<Data> = Data extends readonly (infer Item)[]
  ? SnakeCased<Item>[]
  : Data extends object
    ? { -readonly [Key in keyof Data as Snake<Key>]: Key extends Opaque ? Data[Key] : SnakeCased<Data[Key]> }
    : Data;

export type CamelCased<Data> = Data extends readonly (infer Item)[]
  ? CamelCased<Item>[]
  : Data extends object
    ? { [Key in keyof Data as Camel<Key>]: Key extends Opaque ? Data[Key] : CamelCased<Data[Key]> }
    : Data;

function renamed(data: unknown, rename: (key: string) => string): unknown {
  if (Array.isArray(data)) return data.map((item) => renamed(item, rename));
  if (typeof data !== "object" || data === null) return data;
  const copy: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(data)) {
    copy[rename(key)] = OPAQUE.includes(key as Opaque) ? value : renamed(value, rename);
  }
  return copy;
}

/** Plain data with the wire's names: `costUsd` becomes `cost_usd`. */
export const snakeCased = <Data>(data: Data) =>
  renamed(data, (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)) as SnakeCased<Data>;

/** The reverse of `snakeCased`. */
export const camelCased = <Data>(data: Data) =>
  renamed(data, (key) => key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())) as CamelCased<Data>;
