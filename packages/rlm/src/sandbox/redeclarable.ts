import { type Program, parse } from "acorn";

type Edit = readonly [start: number, end: number, text: string];

function editsFor(statement: Program["body"][number], isLast: boolean): Edit[] {
  const { start, end } = statement;
  if (statement.type === "ClassDeclaration") {
    return [
      [start, start, `var ${statement.id.name} = `],
      [end, end, ";"],
    ];
  }
  if (statement.type === "ReturnStatement" && isLast && statement.argument) {
    return [
      [start, statement.argument.start, ";("],
      [statement.argument.end, end, ")"],
    ];
  }
  if (statement.type !== "VariableDeclaration" || (statement.kind !== "let" && statement.kind !== "const")) return [];
  const resets = statement.declarations.filter(({ init }) => !init).map(({ end }): Edit => [end, end, " = undefined"]);
  return [[start, start + statement.kind.length, "var"], ...resets];
}

/** Turns top-level `let`, `const` and `class` into `var`, which later code may declare again. Lines keep their numbers. */
export function redeclarable(code: string): string {
  const { body } = parse(code, {
    ecmaVersion: "latest",
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
  let result = "";
  let copied = 0;
  for (const [start, end, text] of body.flatMap((statement, at) => editsFor(statement, at === body.length - 1))) {
    result += code.slice(copied, start) + text;
    copied = end;
  }
  return result + code.slice(copied);
}
