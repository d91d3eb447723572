export const isPython = (path: string): boolean => /\.pyi?$/.test(path);

const isScript = (path: string): boolean => /\.(?:[cm]?[jt]s|[jt]sx)$/.test(path);

export const isSource = (path: string): boolean => isPython(path) || isScript(path);

/** A name that pytest, unittest, Jest, Vitest or Node's runner collects wherever it is. */
export const isNamedAsTest = (path: string): boolean =>
  isPython(path)
    ? /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?)\.py$/.test(path)
    : isScript(path) && /[._-](?:test|spec|cy)\.\w+$|(?:^|\/)test\.\w+$/.test(path);

/** A script that Mocha, AVA or Jest would collect for its folder alone. */
export const isPlacedAsTest = (path: string): boolean =>
  isScript(path) && !/\.d\.[cm]?ts$/.test(path) && isInTestFolder(path) && !isTestSupport(path);

export const isInTestFolder = (path: string): boolean => /(?:^|\/)(?:tests?|__tests__)\//.test(path);

export const isFixture = (path: string): boolean => /(?:^|\/)(?:_*fixtures?_*|testdata)\//.test(path);

const isTestSupport = (path: string): boolean =>
  isFixture(path) || /(?:^|\/)(?:helpers?|utils?|support|setup|__mocks__)(?:\/|\.\w+$)/.test(path);
