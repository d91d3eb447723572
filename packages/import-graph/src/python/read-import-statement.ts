/** `import a.b` has no name. `from ..a import b` has level 2, module `a` and name `b`. */
export interface ImportedName {
  readonly level: number;
  readonly module: string;
  readonly name?: string;
}

const TOKEN = /\p{XID_Continue}+|[\s\S]/uy;
const NAME = /^[_\p{XID_Start}]/u;
/** Without `async` and `await`, which older code uses as names. */
const KEYWORDS = new Set(
  `and as assert break class continue def del elif else except finally for from global if import in is lambda
  nonlocal not or pass raise return try while with yield`.split(/\s+/),
);

/** Reads the statement whose `import` or `from` is at `start`. `names` is undefined if it is not well formed. */
export function readImportStatement(source: string, start: number): { names: ImportedName[] | undefined; end: number } {
  const tokens = new Tokens(source, start);
  const names = tokens.take("import") ? readModules(tokens) : readFromImport(tokens);
  const isComplete = ["", "\n", ";", "#"].includes(tokens.current);
  return { names: isComplete ? names : undefined, end: tokens.start };
}

function readModules(tokens: Tokens): ImportedName[] | undefined {
  const modules: ImportedName[] = [];
  do {
    const module = readDottedName(tokens);
    if (!module || !skipAlias(tokens)) return undefined;
    modules.push({ level: 0, module });
  } while (tokens.take(","));
  return modules;
}

function readFromImport(tokens: Tokens): ImportedName[] | undefined {
  tokens.take("from");
  let level = 0;
  while (tokens.take(".")) level++;
  const module = level > 0 && tokens.current === "import" ? "" : readDottedName(tokens);
  if (module === undefined || !tokens.take("import")) return undefined;
  if (tokens.take("*")) return [{ level, module, name: "*" }];

  const isBracketed = tokens.take("(");
  const names: ImportedName[] = [];
  do {
    if (isBracketed && names.length > 0 && tokens.current === ")") break;
    const name = tokens.takeName();
    if (!name || !skipAlias(tokens)) return undefined;
    names.push({ level, module, name });
  } while (tokens.take(","));
  return !isBracketed || tokens.take(")") ? names : undefined;
}

function readDottedName(tokens: Tokens): string | undefined {
  let dotted = tokens.takeName();
  while (dotted && tokens.take(".")) {
    const part = tokens.takeName();
    dotted = part && `${dotted}.${part}`;
  }
  return dotted;
}

const skipAlias = (tokens: Tokens): boolean => !tokens.take("as") || tokens.takeName() !== undefined;

class Tokens {
  current = "";
  start: number;
  readonly #source: string;
  #isInBrackets = false;

  constructor(source: string, start: number) {
    this.#source = source;
    this.start = start;
    this.#advance();
  }

  take(token: string): boolean {
    if (this.current !== token) return false;
    if (token === "(" || token === ")") this.#isInBrackets = token === "(";
    this.#advance();
    return true;
  }

  takeName(): string | undefined {
    const name = this.current;
    if (!NAME.test(name) || KEYWORDS.has(name)) return undefined;
    this.#advance();
    // Python compares identifiers in this form.
    return name.normalize("NFKC");
  }

  #advance(): void {
    const source = this.#source;
    let at = this.start + this.current.length;
    for (;;) {
      const character = source[at];
      if (character === " " || character === "\t" || character === "\f") at++;
      else if (character === "\\" && source[at + 1] === "\n") at += 2;
      else if (this.#isInBrackets && character === "\n") at++;
      else if (this.#isInBrackets && character === "#") at = source.indexOf("\n", at) + 1 || source.length;
      else break;
    }
    this.start = at;
    TOKEN.lastIndex = at;
    this.current = TOKEN.test(source) ? source.slice(at, TOKEN.lastIndex) : "";
  }
}
