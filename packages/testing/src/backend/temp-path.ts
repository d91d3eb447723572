import { join } from "node:path";
import { tempFolder } from "../temp-folder.js";

/** A path in a new folder, which goes when the test ends. */
export const tempPath = (name = "rb.db"): string => join(tempFolder(), name);
