#!/usr/bin/env bash
# Installs the packed @rb/memory beside its optional peer, and recalls with the real MiniLM model (a 90 MB download).
set -euo pipefail
cd "$(dirname "$0")/../.."

work="$(mktemp -d)"
trap 'rm -rf "$work"' EXIT

node .ci/setup.mjs @rb/memory
npx --yes "$(node -p 'require("./package.json").packageManager')" \
  --filter-prod "@rb/memory..." pack --pack-destination "$work" >/dev/null
cp packages/memory/test/fixtures/real-model.mjs "$work"

cd "$work"
echo '{}' >package.json
npm install --ignore-scripts --no-audit --no-fund --loglevel=error ./*.tgz @huggingface/transformers@4
node real-model.mjs
