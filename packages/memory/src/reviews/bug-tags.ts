const KINDS = {
  null_dereference: /\b(?:null|nil|none|undefined)[ -](?:pointer|deref|check|access|reference)|\bNPE\b|NoneType/i,
  off_by_one: /off[ -]by[ -]one|out[ -]of[ -](?:bounds|range)|fence ?post/i,
  race_condition: /\brace\b|deadlock|thread[ -]?(?:un)?safe|TOCTOU/i,
  injection: /(?:sql|shell|command|code|header|prompt) injection|\bXSS\b|path traversal|unsaniti[sz]ed|unescaped/i,
  access_control:
    /(?:missing|skips?|bypass\w*) (?:\w+ )?(?:auth\w*|permission)|privilege escalation|\bIDOR\b|\bCSRF\b/i,
  exposed_secret:
    /hard[ -]?coded (?:\w+ )?(?:secret|password|key|token|credential)|(?:logs|leaks) (?:\w+ )?(?:secret|password|token)/i,
  resource_leak: /(?:memory|resource|handle|connection|descriptor) leak|(?:never|not) (?:closed|released|freed)/i,
  error_handling: /swallow\w*|unhandled|uncaught|bare except|ignor\w+ (?:the )?(?:error|exception)/i,
  missing_await: /missing `?await|(?:not|never) awaited/i,
  type_error: /type (?:mismatch|error|confusion)|TypeError|wrong type/i,
  input_validation: /unvalidated|(?:missing|lacks?) (?:\w+ )?validation|(?:not|never) validated/i,
  performance: /\bN\+1\b|quadratic|O\(n\^?[2²]\)/i,
  breaking_change: /breaking change|backwards?[ -]incompatib|breaks (?:existing|callers)/i,
  missing_test: /untested|(?:missing|lacks?|no) (?:unit |regression )?tests?\b/i,
};

const DENIAL = /\b(?:no|not an?|without|free (?:of|from)) (?:\w+ )?$/i;

/** The kinds of bug that a review names. "No race condition here" names none. */
export const bugTagsIn = (review: string): string[] =>
  Object.entries(KINDS)
    .filter(([, pattern]) =>
      [...review.matchAll(new RegExp(pattern, "gi"))].some(
        ({ index, 0: named }) => /check/i.test(named) || !DENIAL.test(review.slice(Math.max(0, index - 40), index)),
      ),
    )
    .map(([tag]) => tag);
