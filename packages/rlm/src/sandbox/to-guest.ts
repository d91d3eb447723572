import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";

/** A whole number in seven-bit groups, lowest first. */
const leb128 = (value: number): number[] =>
  value < 128 ? [value] : [(value % 128) | 128, ...leb128(Math.floor(value / 128))];

/**
 * Gives a function that copies a host call's result into the engine. Text goes in QuickJS's binary form, which is read
 * by one copy and keeps every character: a plain string ends at a NUL, and JSON takes seconds for a large context.
 */
export function makeToGuest(vm: QuickJSContext): (value: unknown) => QuickJSHandle {
  // The form is a header, which has the engine's version in it, then the length and width, then the characters.
  const empty = vm.newString("").consume((text) => vm.encodeBinaryJSON(text));
  const header = empty.consume((buffer) => vm.getArrayBuffer(buffer).consume(({ value }) => [...value.slice(0, -1)]));

  function newText(text: string): QuickJSHandle {
    const isWide = /[\u0100-\uffff]/.test(text);
    const start = [...header, ...leb128(text.length * 2 + Number(isWide))];
    const bytes = Buffer.allocUnsafeSlow(start.length + text.length * (isWide ? 2 : 1));
    bytes.set(start);
    bytes.write(text, start.length, isWide ? "utf16le" : "latin1");
    return vm.newArrayBuffer(bytes.buffer).consume((buffer) => vm.decodeBinaryJSON(buffer));
  }

  return (value) => {
    if (typeof value === "string") return newText(value);
    const wrapper = vm.newArray();
    newText(JSON.stringify(value ?? null)).consume((json) => vm.setProp(wrapper, 0, json));
    return wrapper;
  };
}
