/** Gives the line, from 1, of an offset in `source`. It reads the text once if offsets are asked for in order. */
export function lineFinder(source: string): (offset: number) => number {
  let line = 1;
  let start = 0;
  let end = source.indexOf("\n");
  return (offset) => {
    if (offset < start) [line, start, end] = [1, 0, source.indexOf("\n")];
    while (end !== -1 && end < offset) {
      line++;
      start = end + 1;
      end = source.indexOf("\n", start);
    }
    return line;
  };
}
