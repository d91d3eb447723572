#!/usr/bin/env bash
# The dashboard in a real Chromium, against the built `rb serve`.
set -euo pipefail
cd "$(dirname "$0")/../../apps/dashboard"

if [ -z "${CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
fi
CHROMIUM=${CHROMIUM:-$(command -v chromium)} npx playwright test
