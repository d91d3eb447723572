#!/usr/bin/env bash
# Nothing that a release offered has gone: exports, the fields of their types, commands, flags and routes.
set -euo pipefail
cd "$(dirname "$0")/../.."

# The root tsconfig would resolve each package to its source, and this is about what is built.
check() { npx tsx --tsconfig tsconfig.base.json .ci/released/check.ts "$@"; }

check "$@"
[ $# -eq 0 ] || exit 0

# The check must be able to fail: it has to miss each of these, which never existed.
invented=$(mktemp)
trap 'rm "$invented"' EXIT
printf '%s\t%s\n' "@rb/core values" noSuchExport "@rb/core type RunOptions" noSuchOption \
  "rb replay" --no-such-flag "GET /v1/no-such-route" "" >"$invented"
if losses=$(check "$invented") || [ "$(grep -ciE 'no-?such' <<<"$losses")" -ne 4 ]; then
  echo "The check did not notice four invented losses: $losses" >&2
  exit 1
fi
