const MASK = "[REDACTED]";

/** Key material must follow the header, which code that handles keys quotes too. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?=.{0,200}?[A-Za-z0-9+/]{32})(?:[^-]|-(?!----)){0,20000}(?:-----END [A-Z ]{0,50}-----)?/gs;

/** Tokens that their issuers mark with a prefix. In JSON text, one may follow an escaped line break. */
const KNOWN_TOKEN = new RegExp(
  String.raw`(?:(?<![\w-])|(?<=\\[nrt]))(?:${[
    /sk-(?=[\w-]{0,200}\d|ant-|proj-)[\w-]{20,}/,
    /(?:[spr]k|rb)_(?:live|test)_[\w-]{12,}/,
    /(?:gh[pousr]|github_pat|hf|gsk|whsec|lsv2)_[A-Za-z0-9_]{0,30}[A-Za-z0-9]{20}\w*/,
    /npm_[A-Za-z0-9]{36}/,
    /(?:glpat|xai|pypi)-(?=[\w-]{0,200}\d)[\w-]{20,}/,
    /xox[abeprs]-[\w-]{10,}/,
    /(?:AKIA|ASIA)[A-Z0-9]{16}/,
    /AIza[\w-]{35}/,
    /SG\.[\w-]{20,}\.[\w-]{20,}/,
    /(?:shp(?:at|ca|pa|ss)|do[opr]_v1)_[a-f0-9]{32,}/,
    /ya29\.[\w-]{20,}/,
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
  ]
    .map(({ source }) => source)
    .join("|")})`,
  "g",
);

/** People leave an `@` in a password unescaped, so it runs to the last one. */
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,256}:)[^\s/"]{1,256}(?=@)/g;
/** URLs that are themselves the secret: webhooks, and signed links. */
const URL_SECRET =
  /(hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/|[?&](?:sig|signature|x-(?:amz|goog)-signature)=)[\w%/+=-]{16,}/gi;
const CURL_USER = /(\bcurl\b[^\n]{0,200}? (?:-u|--user) ?\\?["']?[^\s:]{1,100}:)(?!\$)[^\s"'\\]+/g;
const AUTHORIZATION =
  /\b(Bearer |authorization\\?["']?: ?\\?["']?(?:Basic|Token) )(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{8,}/gi;

const SECRET_NAME =
  /(?:passw(?:or)?d|passphrase|secret|token|(?:api|access|secret|private|account|encryption|signing|master)[_-]?key(?:_base)?|credentials?)/
    .source;
const ASSIGNS = String.raw`\\?["']?\]?[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}`;
/** Values that code gives to such names and that are no secret: templates, a tokenizer's marks, and `fetch`'s modes. */
const HARMLESS = String.raw`(?!\$\{|\{\{|[<[]|(?:include|same-origin|string)\\?["'])`;
const QUOTED_VALUE = new RegExp(
  String.raw`(${SECRET_NAME}${ASSIGNS}\\?["'])${HARMLESS}[^\s"'\\]{6,}(?=\\?["']|$)`,
  "gi",
);
const XML_VALUE = new RegExp(String.raw`(${SECRET_NAME}>)${HARMLESS}[^\s<>]{4,}(?=</)`, "gi");
/** `DB_PASSWORD=hunter2`, as in an environment or a dotenv file. */
const VARIABLE_VALUE = new RegExp(
  String.raw`((?:${SECRET_NAME.toUpperCase()}|_PASS|MYSQL_PWD)=)(?![$<{=[]|[\w.]{1,100}[([])[^\s"'\\]{4,}`,
  "g",
);
const BARE = String.raw`[\w+/=!@#%^*-]`;
/** Elsewhere a bare value needs a digit, and must not be a call, a member or a type, so that code stays code. */
const BARE_VALUE = new RegExp(
  String.raw`(${SECRET_NAME}(?: ?[:=][ \t]{0,40}| ))(?!(?:u?int|float)\d{1,2}(?:array|_t)\b)(?=${BARE}{0,200}\d)(?!${BARE}{1,100}(?:[([]|\.[a-z_]))${BARE}{7,}`,
  "gi",
);

const AFTER_A_LABEL = [
  URL_PASSWORD,
  URL_SECRET,
  CURL_USER,
  AUTHORIZATION,
  QUOTED_VALUE,
  XML_VALUE,
  VARIABLE_VALUE,
  BARE_VALUE,
];

/** Each of those needs one of these words, and most texts have none. */
const ANY_LABEL = /pass|pwd|secret|token|key|credential|bearer|authorization|curl|sig|hooks|:\/\//i;

/** Replaces keys, tokens and passwords with `[REDACTED]`. It knows common shapes, and cannot know every secret. */
export function maskSecrets(text: string): string {
  const withoutTokens = text.replace(PRIVATE_KEY, MASK).replace(KNOWN_TOKEN, MASK);
  if (!ANY_LABEL.test(withoutTokens)) return withoutTokens;
  return AFTER_A_LABEL.reduce((masked, afterLabel) => masked.replace(afterLabel, `$1${MASK}`), withoutTokens);
}
