import { parseJson, stringifyJson } from "@rb/providers";
import { expect, test } from "vitest";

test.each([
  '{"id":12345678901234567890,"price":1.50,"zero":-0,"big":1e400,"list":[1.0,2,[3.0]]}',
  '{"b":1,"10":2,"2":{"1":"a","0":"b"}}',
  String.raw`{"text":"a \"1.0\" {[, \\","k\"ey":1.0,"__proto__":{"x":1.0}}`,
])("writes %s as it was read", (text) => {
  expect(stringifyJson(parseJson(text))).toBe(text);
});

test("a copy keeps the spelling of all but what it changes", () => {
  const body = parseJson('{"a":1.0,"b":2.0,"c":3.0,"1":[4.0]}') as object;
  expect(stringifyJson({ ...body, b: 7, c: undefined, d: 8 })).toBe('{"a":1.0,"b":7,"1":[4.0],"d":8}');
});

test("a repeated key has its last value", () => {
  const text = '{"a":{"x":1.0},"a":2.50,"b":1.0,"b":3}';
  expect(JSON.parse(stringifyJson(parseJson(text)))).toEqual({ a: 2.5, b: 3 });
});

test("nests to 1,000 levels, and refuses more", () => {
  const nested = (depth: number) => `${"[".repeat(depth)}1.0${"]".repeat(depth)}`;
  expect(stringifyJson(parseJson(nested(1000)))).toBe(nested(1000));
  expect(() => parseJson(nested(1001))).toThrow("nested more than 1000 levels");
});
