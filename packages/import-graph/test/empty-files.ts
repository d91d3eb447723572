/** Empty files at these paths, which are separated by spaces. */
export const emptyFiles = (paths: string): Record<string, string> =>
  Object.fromEntries(paths.split(" ").map((path) => [path, ""]));
