export interface ShellCommand {
  /** The program and its arguments, unquoted. */
  readonly words: string[];
  /** The targets of `>` and `>>`. */
  readonly writes: string[];
  /** The text of its here-document. */
  input: string;
  /** Whether it reads the previous command's output. */
  readonly piped: boolean;
}

const MAX_CHARS = 200_000;
const MAX_TOKENS = 4000;

const TOKEN =
  /(?<skip>[ \t\r]+|\\\n|#[^\n]*|\d?>&[\d-])|<<-?[ \t]*['"\\]?(?<marker>[\w.-]+)['"]?|(?<write>[\d&]?>>?)|(?<end>&&|\|\||[|;&\n()])|(?<word>(?:[^\s'"\\|;&()<>]+|'[^']*'|"[^"\\]*(?:\\.[^"\\]*)*"|\\.)+)|./sy;

const unquote = (word: string): string =>
  /['"\\]/.test(word) ? word.replace(/'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\\(.)/gs, "$1$2$3") : word;

/** The simple commands of a shell line. It only has to tell what they do, so nothing is expanded and nothing is refused. */
export function splitShell(line: string): ShellCommand[] {
  const text = line.slice(0, MAX_CHARS);
  let current: ShellCommand = { words: [], writes: [], input: "", piped: false };
  const commands = [current];
  let awaitingInput: [ShellCommand, string][] = [];
  let redirected = false;

  for (let at = 0, tokens = 0; at < text.length && tokens < MAX_TOKENS; tokens++) {
    TOKEN.lastIndex = at;
    const { marker, write, end, word } = TOKEN.exec(text)?.groups ?? {};
    at = TOKEN.lastIndex;
    if (marker) awaitingInput.push([current, marker]);
    else if (write) redirected = true;
    else if (word) {
      (redirected ? current.writes : current.words).push(unquote(word));
      redirected = false;
    } else if (end) {
      if (end === "\n") {
        for (const [command, closing] of awaitingInput) at = readHereDocument(text, at, closing, command);
        awaitingInput = [];
      }
      if (current.words.length + current.writes.length === 0) continue;
      current = { words: [], writes: [], input: "", piped: end === "|" };
      commands.push(current);
    }
  }
  return commands.filter(({ words, writes }) => words.length + writes.length > 0);
}

/** Gives `command` the lines from `start` up to `closing`, and returns where the shell line goes on. */
function readHereDocument(text: string, start: number, closing: string, command: ShellCommand): number {
  const closingLine = new RegExp(`^[ \\t]*${closing.replaceAll(".", "\\.")}[ \\t\\r]*$`, "gm");
  closingLine.lastIndex = start;
  const match = closingLine.exec(text);
  command.input = text.slice(start, match?.index);
  return match ? closingLine.lastIndex : text.length;
}
