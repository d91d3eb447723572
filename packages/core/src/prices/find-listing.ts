import { calcPrice, findProvider, type ModelPrice } from "@pydantic/genai-prices";
import { bareModelId, type ModelName, parseModelId } from "@rb/providers/internal";

/** A model's entry in a price list. */
export interface Listing {
  readonly prices: ModelPrice;
  readonly contextWindow: number | undefined;
  /** What the host charges, as a multiple of `prices`. */
  readonly markup: number;
  /** The model whose prices stand in, because this one has none listed. */
  readonly assumedFrom?: string;
}

const BEDROCK_ID = /^(?:(?<region>[a-z]{2,6})\.)?(?:anthropic|amazon|meta|mistral|openai)\./;
/** Bedrock charges this much more for a recent model on any endpoint but its global one. */
const REGIONAL_MARKUP = 1.1;

const past272k = (base: number, price: number) => ({ base, tiers: [{ start: 272_000, price }] });
const ASTRA: Listing = {
  prices: {
    input_mtok: past272k(8, 16),
    cache_write_mtok: past272k(10, 20),
    cache_read_mtok: past272k(0.4, 0.8),
    output_mtok: past272k(40, 60),
  },
  contextWindow: 1_050_000,
  markup: 1,
};

const claude = (input: number, cacheRead: number, output: number): Listing => ({
  prices: {
    input_mtok: input,
    cache_write_mtok: input * 1.25,
    cache_write_1h_mtok: input * 2,
    cache_read_mtok: cacheRead,
    output_mtok: output,
  },
  contextWindow: 1_000_000,
  markup: 1,
});

/** Published prices that the library does not have yet. Once it has one, its own is used. */
const RECENT: ReadonlyMap<string, Listing> = new Map([
  ["claude-opus-5-6", claude(4, 0.2, 20)],
  ["claude-sonnet-5-6", claude(2, 0.1, 10)],
  ["gpt-6.2-astra", ASTRA],
  ["gpt-6.3-astra", ASTRA],
]);

/** The model's own listing, or else that of the newest model of its family that is not newer than it. */
export function findListing(model: string): Listing | undefined {
  // GovCloud has prices of its own, which the library lacks.
  if (model.includes("us-gov.")) {
    const commercial = model.replaceAll("us-gov.", "us.");
    const listing = findListing(commercial);
    return listing && { assumedFrom: commercial, ...listing };
  }
  const listed = inLibrary(model);
  if (listed) return listed;
  const name = parseModelId(model);
  const nearest = nearestListed(name);
  const listing = nearest && (inLibrary(nearest) ?? RECENT.get(nearest));
  if (!listing) return undefined;

  const bare = bareModelId(model);
  const bedrock = BEDROCK_ID.exec(bare);
  const region = bedrock?.groups?.region;
  // A date, a host's prefix or Claude Code's `[1m]` makes no other model.
  const spelling = bare.slice(bedrock?.[0].length).replace(/(?:[-@]\d{4}-?\d\d-?\d\d)?(?:-v\d:\d)?(?:\[1m\])?$/, "");
  const isListed = spelling.replaceAll(".", "-") === nearest.replaceAll(".", "-");
  const markup = bedrock && region !== "global" ? REGIONAL_MARKUP : 1;
  return { ...listing, markup, ...(!isListed && { assumedFrom: nearest }) };
}

function inLibrary(model: string): Listing | undefined {
  const [, providerId, rest] = /^([a-z_-]+)[:/](.+)$/i.exec(model) ?? [];
  const provider = providerId ? findProvider({ providerId }) : undefined;
  const bare = bareModelId(model);
  const found =
    (provider && rest ? calcPrice({}, rest, { provider }) : null) ??
    calcPrice({}, bare, BEDROCK_ID.test(bare) ? { providerId: "aws" } : undefined);
  return found ? { prices: found.model_price, contextWindow: found.model.context_window, markup: 1 } : undefined;
}

function nearestListed({ vendor, family, version }: ModelName): string | undefined {
  if (!vendor || vendor === "other" || !Number.isFinite(version)) return undefined;
  const ids = [...RECENT.keys(), ...(findProvider({ providerId: vendor })?.models.map(({ id }) => id) ?? [])];
  const wanted = family === "mythos" ? "fable" : family;
  return (
    ids
      .map((id) => ({ id, ...parseModelId(id) }))
      .filter((other) => other.vendor === vendor && other.family === wanted && other.version <= version)
      // Of one version, the shortest id is the plain model and not its image or speech variant.
      .sort((a, b) => b.version - a.version || a.id.length - b.id.length)[0]?.id
  );
}
