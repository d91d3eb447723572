#!/usr/bin/env bash
# The server's tests again, on a real PostgreSQL with pgvector, with those that only it can run.
set -euo pipefail
cd "$(dirname "$0")/../.."

# One file at a time, because one of them stops the database.
bash .ci/with-postgres.sh npx vitest run --maxWorkers=1 apps/server apps/cli/test/server apps/cli/test/proxy/serve
