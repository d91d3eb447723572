const MASK = "[REDACTED]";

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[^-]|-(?!----)){0,20000}(?:-----END [A-Z ]{0,50}-----)?/g;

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
    /ya29\.[\w-]{20,}/,
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
  ]
    .map(({ source }) => source)
    .join("|")})`,
  "g",
);

const URL_PASSWORD = /(:\/\/[^\s:/@]{0,256}:)[^\s/@]{1,256}(?=@)/g;
const AUTHORIZATION =
  /\b(Bearer |authorization\\?["']?: ?\\?["']?(?:Basic|Token) )(?=[\w.~+/-]{0,200}[\d=])[\w.~+/=-]{8,}/gi;

const SECRET_NAME =
  /(?:passw(?:or)?d|passphrase|secret|token|(?:api|access|secret|private|account)[_-]?key|credentials?)/.source;
const QUOTED_VALUE = new RegExp(String.raw`(${SECRET_NAME}\\?["']? ?[:=] ?\\?["'])[^\s"'\\]{6,512}(?=\\?["'])`, "gi");
/** `DB_PASSWORD=hunter2`, as in an environment or a dotenv file. */
const VARIABLE_VALUE = new RegExp(String.raw`(${SECRET_NAME.toUpperCase()}=)(?![$<{=])[^\s"'\\]{4,}`, "g");
/** Elsewhere a bare value needs a digit and no brackets or dots, so that `token = lexer.next()` stays code. */
const BARE_VALUE = new RegExp(
  String.raw`(${SECRET_NAME} ?[:= ] ?)(?=[\w+/=!@#%^*-]{0,200}\d)[\w+/=!@#%^*-]{8,512}(?![\w+/=!@#%^*.([-])`,
  "gi",
);

/** Replaces keys, tokens and passwords with `[REDACTED]`. It knows common shapes, and cannot know every secret. */
export function maskSecrets(text: string): string {
  const withoutTokens = text.replace(PRIVATE_KEY, MASK).replace(KNOWN_TOKEN, MASK);
  return [URL_PASSWORD, AUTHORIZATION, QUOTED_VALUE, VARIABLE_VALUE, BARE_VALUE].reduce(
    (masked, afterLabel) => masked.replace(afterLabel, `$1${MASK}`),
    withoutTokens,
  );
}
