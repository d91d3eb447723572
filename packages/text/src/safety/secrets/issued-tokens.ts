import { type Span, spansOf, spansWithin } from "./span.js";

// Which issuer uses which prefix follows the rule set of Gitleaks 8.30 (MIT), with model providers' added.

/** Each is followed by at least 20 letters, digits, `_` or `-`, among them a digit or both cases. */
const PREFIXES = `
  sk- sk_car_ xai- gsk_ hf_ api_org_ pplx- r8_ nvapi- csk- tvly- pcsk_ lsv2_ fw_
  ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glptt- gldt- glrt- glft- glcbt- glffct- glimt- glagent- gloas- glsoat- GR1348941
  pypi- rubygems_ CLOJARS_ dckr_pat_ AKCp ATATT3 ATBB sgp_ lin_api_ ntn_ PMAK- rdme_ figd_ fio-u- p8e- sntryu_ sntrys_ squ_ sqp_
  AIza GOCSPX- ya29. ABSK bedrock-api-key- LTAI dop_v1_ doo_v1_ dor_v1_ HRKU- fo1_ fm1a_ fm1r_ fm2_ nfp_ rnd_ sbp_ sb_secret_ tskey-
  hvs. hvb. dp.pt. dp.st. ops_eyJ AGE-SECRET-KEY- sha256~ pul- pnu_ ico- tk-us- pscale_tkn_ pscale_pw_ pscale_oauth_ glc_ glsa_ dt0c01.
  whsec_ shpat_ shpca_ shppa_ shpss_ sq0atp- sq0csp- shippo_live_ shippo_test_ duffel_live_ duffel_test_ FLWSECK- FLWSECK_TEST- EZAK EZTK
  xkeysib- xapp- SG. eyJrIjoi
`
  .trim()
  .split(/\s+/);

const SHAPES = [
  new RegExp(
    String.raw`(?:${PREFIXES.join("|").replaceAll(".", "\\.")})(?=[\w-]{0,200}(?:\d|[a-z][A-Z])|ant-|proj-)[\w+/=-]{20,}(?:\.[\w-]{20,})?`,
  ),
  /(?:[spr]k|rb)_(?:live|test|prod)_[\w-]{10,}/,
  /rb_(?:link|session)_[\da-f]{32,}/,
  /npm_[A-Za-z0-9]{36}/,
  /xox[abeoprs][.-][\w.-]{10,}/,
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/,
  /(?:dapi|SK|key-)[\da-f]{32}\b/,
  /pat[A-Za-z0-9]{14}\.[\da-f]{64}/,
  /EAA[AMC][A-Za-z0-9]{56,}(?![\w+/=])/,
  /A3-[A-Z0-9]{6}(?:-[A-Z0-9]{5,11}){4,5}/,
  /eyJ[\w-]{8,4000}\.[\w-]{8,}\.[\w-]{8,}/,
];

/** In JSON text, one may follow an escaped line break. Inside base64, a prefix is there by chance. */
const TOKEN = new RegExp(
  String.raw`(?:(?<![\w-]|[\w+/]{40}[+/])|(?<=\\[nrt]))(?:${SHAPES.map(({ source }) => source).join("|")})`,
  "g",
);

/** Only these are searched for a token, which is much quicker. */
const LONG_WORD = /(?<![\w.~+/=\\-])[\w.~+/=\\-]{15,}/g;

/** Key material must follow the header, which code that handles keys quotes too. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?=.{0,200}?[A-Za-z0-9+/]{32})(?:[^-]|-(?!----)){0,20000}(?:-----END [A-Z ]{0,50}-----)?/gs;

/** Secrets that their own shape gives away. */
export const issuedTokens = (text: string): Span[] => [
  ...spansOf(text, PRIVATE_KEY),
  ...spansWithin(text, LONG_WORD, TOKEN),
];
