/** A variable, a template, a mask or a path, where a secret could have stood. A key in base64 may begin with a slash too. */
const STAND_IN =
  /^(?:\$[{(]|\$[A-Z_][A-Z\d_]*\b|\$[A-Za-z_]+$|\$\d$|\{[{%]|#?\{[\w.]*\}?$|<.*>$|<[\w|]+$|\[|%(?:[sv(]|\w+%)|[*•.…x_-]{3,}$|(?:\.{1,2}\/[\w.-]+|\/[a-z_.-]{3,}|\/Users)(?:\/[\w.-]*)*$|~\/|[A-Z]:\\|https?:\/\/|arn:|!(?:Ref|Sub|vault)\b)/;
/** Settings, types and states. */
const SETTING =
  /^(?:true|false|yes|no|on|off|[01]|null|none|nil|undefined|required|optional|enabled|disabled|always|never|auto|default|unset|empty|missing|invalid|incorrect|expired|hidden|redacted|include|omit|same-origin|str|string|text|bytes|bool|boolean|number|any|unknown|object|u?int\d*|float\d*|u?int\d+(?:array|_t))$/i;

export const isStandIn = (value: string): boolean =>
  !/[\p{L}\p{N}]/u.test(value) || STAND_IN.test(value) || SETTING.test(value);

/** Letters and digits mixed, or letters that change case as no name does. */
export function looksRandom(value: string, length = 7): boolean {
  if (value.length < length || /\s/.test(value)) return false;
  if (/\d/.test(value)) return /[a-z]/i.test(value) && !/^[a-z]+(?:[_./:-][a-z]+)+[_./:-]?v?\d{1,4}$/i.test(value);
  return value.length >= 16 && (value.match(/[a-z][A-Z]/g)?.length ?? 0) >= value.length / 5;
}
