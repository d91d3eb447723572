import { maskSecrets } from "@rb/text";
import type { StepReport } from "@rb/types";

const MASK = "[REDACTED]";

/** Free-form data as JSON, without secrets. A key such as `password` gives its value away, whatever that looks like. */
export const maskedJson = (data: unknown): string =>
  JSON.stringify(data, (key, value: unknown) => {
    if (typeof value !== "string") return value;
    const masked = maskSecrets(value);
    return masked === value && maskSecrets(`${key}="${value}"`).endsWith(`="${MASK}"`) ? MASK : masked;
  });

const STEP_TEXTS = new Set(["thought", "input", "text", "summary", "advice"]);

/** The SDK masks too, but a plain harness may not. */
export const maskedStep = (step: StepReport): string =>
  JSON.stringify(step, (key, value: unknown) =>
    typeof value === "string" && STEP_TEXTS.has(key) ? maskSecrets(value) : value,
  );
