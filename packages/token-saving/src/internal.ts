// For rb's own packages. Anything here may change in any release.

export { READ_OUTPUT } from "@rb/providers/internal";
export { isRestoreCall } from "./calls/is-restore-call.js";
export { SAVING_MODES, tokenSavingOptionsSchema } from "./options.js";
export { originalAt } from "./restore/original-at.js";
export { savingStatsSchema } from "./saving-stats.js";
