/** As `cat -n`, `nl` and the harnesses' file readers write it. */
const LINE_NUMBER = /^ {0,8}(\d{1,9})(?:\t|→|: |\| ?)/;
const DECLARATION =
  /^ {0,4}(?:(?:export|default|pub(?:\(\w+\))?|public|private|protected|internal|static|async|abstract|final) )*(?:def|class|func|fn|fun|function|interface|type|struct|enum|trait|impl|module)[ *]+[\w(<]|^export const \w|^ {0,4}(?:public|private|protected) [^=;]{1,200}\(/;

export function lineNumberOf(line: string): number | undefined {
  const digits = LINE_NUMBER.exec(line)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const withoutLineNumber = (line: string): string => line.replace(LINE_NUMBER, "");

/** Whether a line of source begins a function, a class or a type. */
export const isDeclaration = (line: string): boolean => DECLARATION.test(line);
