#!/usr/bin/env bash
# What a stranger installs: the tarballs, the git URL and a registry. The linters stay out of the workspace's install.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
npm install --prefix "$tools" --no-audit --no-fund --loglevel=error \
  publint@0.3 @arethetypeswrong/cli@0.18 knip@6 verdaccio@6
export PATH="$tools/node_modules/.bin:$PATH"

knip
npm run --silent pack
for tarball in tarballs/*.tgz; do
  publint --strict "$tarball"
  attw --profile esm-only --quiet "$tarball" || attw --profile esm-only "$tarball"
done

npx tsx .ci/install/libraries.ts
npx tsx .ci/install/command.ts
npx tsx .ci/install/release.ts
