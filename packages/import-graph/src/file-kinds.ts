export const isPython = (path: string): boolean => /\.pyi?$/.test(path);

export const isScript = (path: string): boolean => /\.(?:[cm]?[jt]s|[jt]sx)$/.test(path);

export const isSource = (path: string): boolean => isPython(path) || isScript(path);

/** A `.py` file that pytest or unittest collects, or a script that Jest, Vitest, Mocha or Node's runner does. */
export const isTest = (path: string): boolean =>
  isPython(path)
    ? /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests?)\.py$/.test(path)
    : isScript(path) &&
      !/\.d\.[cm]?ts$/.test(path) &&
      (/[._-](?:test|spec|cy)\.\w+$|(?:^|\/)test\.\w+$/.test(path) || (isInTestFolder(path) && !isTestSupport(path)));

export const isInTestFolder = (path: string): boolean => /(?:^|\/)(?:tests?|__tests__)\//.test(path);

export const isFixture = (path: string): boolean => /(?:^|\/)(?:_*fixtures?_*|testdata)\//.test(path);

const isTestSupport = (path: string): boolean =>
  isFixture(path) || /(?:^|\/)(?:helpers?|utils?|support|setup|__mocks__)(?:\/|\.\w+$)/.test(path);
