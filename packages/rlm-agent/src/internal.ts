// For rb's own packages. Anything here may change in any release.

export { isAllowedCommand } from "./folder/is-allowed-command.js";
