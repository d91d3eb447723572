import { RECIPE_OPS } from "../recipes/ops.js";

/** `recipe({ budget }).search({ pattern }).take({ count })`: each method gives a recipe with one more step. */
export function recipe(fields: object = {}, steps: readonly object[] = []): object {
  const methods = RECIPE_OPS.map((op) => [
    op,
    (step: unknown = {}) => {
      if (typeof step !== "object") throw new TypeError(`${op} takes an object of the step's fields.`);
      return recipe(fields, [...steps, { ...step, op }]);
    },
  ]);
  return { ...Object.fromEntries(methods), toJSON: () => ({ ...fields, steps }) };
}
