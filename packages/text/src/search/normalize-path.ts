import { posix } from "node:path";

/** One spelling for a path: forward slashes, no `./`, no doubled or closing slash, composed accents. */
export const normalizePath = (path: string): string =>
  posix.normalize(path.trim().normalize("NFC").replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
