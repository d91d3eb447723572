/** The most text in one JSON document or one line. It is held and parsed whole. */
export const MAX_RECORD_CHARS = 128 * 2 ** 20;
/** The most bytes in a file, after unpacking. */
export const MAX_FILE_BYTES = 4 * 2 ** 30;
/** The most text and lines in a file that is one run's log. Unlike a run a line, it is held whole. */
export const MAX_LOG_CHARS = 2 ** 30;
export const MAX_LOG_LINES = 1_000_000;
/** How many times its own size a gzip file may unpack to, beyond `FREE_UNPACKED_BYTES`. Bombs reach 1,000. */
export const MAX_EXPANSION = 400;
export const FREE_UNPACKED_BYTES = 64 * 2 ** 20;
export const MAX_NESTING = 200;
/** The most lists and objects in one document or line. Even an empty one takes many times its size in memory. */
export const MAX_CONTAINERS = 2_000_000;
/** The most model calls in one run. */
export const MAX_CALLS = 20_000;
