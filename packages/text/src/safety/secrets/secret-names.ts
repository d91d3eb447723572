/** What may follow the telling word, as in `DB_PASSWORD_PROD`. */
export const VARIANT = "prod|production|dev|staging|test|live|old|new|base|value|b64|base64|hex|plain|raw|confirmation";

const VARIANTS = new RegExp(String.raw`(?:[ _]?\d{1,2}| (?:${VARIANT}))$`);
const SURE =
  /(?:passw(?:or)?d|passphrase|passcode|secret|credentials?|(?:^| )(?:pwd|creds)|(?:require|store|key|ssh|pg|db)pass|(?:j|php|^)sess(?:ion)?id|connect sid)$/;
const QUALIFIED = [
  /(?:api|access|secret|private|account|encryption|signing|master|licen[sc]e|auth|app|application|client|service|subscription|deploy|webhook|hmac|jwt|aes|shared|admin|role) ?key(?: data)?$/,
  /(?:api|access|auth|refresh|session|bearer|id|bot|private|personal|security|oauth|admin|app|service|deploy|csrf|xsrf|github|gitlab|slack|vault|npm) ?token$/,
  /(?:db|database|smtp|mail|email|admin|user|root|ftp|redis|mysql|pg|postgres|ldap|proxy|auth|ssh|become) (?:pass|pw)$/,
];
/** Keys of maps, tables and keyboards, and the tokens of parsers, models and pages. */
const NO_SECRET =
  /(?:^| )(?:(?:primary|foreign|sort|partition|hash|range|cache|public|pub|publishable|site|idempotency|routing|object|s3|gpg|hot|meta|row|group|lock|state) key|(?:eos|bos|pad|unk|sep|cls|mask|stop|start|end|page|next|continuation|cancel|cancellation|max|per) token|(?:by|first|second|single|multi|render|one|two) pass)$/;

export const isVariableName = (name: string): boolean => /^[A-Z][A-Z\d_]+$/.test(name);

/**
 * How much a name says of its value. `sure`: it is a secret. `variable`: it is, where a shell or a dotenv file sets it.
 * `maybe`: it is if it looks like one.
 */
export function secrecyOf(name: string): "sure" | "variable" | "maybe" | null {
  const words = name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .replace(/[_.-]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(VARIANTS, "");
  if (NO_SECRET.test(words)) return null;
  if (SURE.test(words) || QUALIFIED.some((shape) => shape.test(words))) return "sure";
  if (!/(?:token|(?:^| )(?:key|pass|pw|pat|auth|authorization|salt|pin))$/.test(words)) return null;
  return isVariableName(name) && /_|TOKEN/.test(name) ? "variable" : "maybe";
}

/** Whether a field of this name, in JSON, holds a secret whatever its value looks like. */
export const isSecretField = (name: string): boolean =>
  /(?:token|authorization|cookie)$/i.test(name) || ["sure", "variable"].includes(secrecyOf(name.slice(-80)) ?? "");
