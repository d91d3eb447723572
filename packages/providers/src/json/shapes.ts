import { RbError } from "@rb/types";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The objects in `value`, if it is a list. */
export const objectsIn = (value: unknown): Record<string, unknown>[] =>
  Array.isArray(value) ? value.filter(isObject) : [];

/** Checks that `body[field]` is a list of objects. rb reads little of those, and the provider judges the rest. */
export function withList<Shape>(body: unknown, field: string, what: string): Shape {
  const list = isObject(body) ? body[field] : undefined;
  if (!Array.isArray(list) || !list.every(isObject))
    throw new RbError(`This is not ${what}: "${field}" must be a list of objects.`);
  return body as Shape;
}
