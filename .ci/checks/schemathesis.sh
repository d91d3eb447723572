#!/usr/bin/env bash
# Requests made from the OpenAPI document, valid and not, against a server of our own. None may get a 5xx, or an
# answer that the document does not describe. It runs on SQLite, and then on PostgreSQL.
set -euo pipefail
cd "$(dirname "$0")/../.."

venv=${RB_SCHEMATHESIS_VENV:-${TMPDIR:-/tmp}/rb-checks/py}
if [ ! -x "$venv/bin/schemathesis" ]; then
  python3 -m venv "$venv"
  "$venv/bin/pip" install -q 'schemathesis==4.32.5'
fi

folder=$(mktemp -d)
export REASONBLOCKS_KEYS=schemathesis-admin-key RATE_LIMIT_PER_SEC=100000 RATE_LIMIT_BURST=100000
node apps/cli/dist/bin.js serve --host 127.0.0.1 --port 0 --json --db "${RB_TEST_POSTGRES:-$folder/rb.db}" >"$folder/started" &
server=$!
trap 'kill $server; wait $server; rm -rf "$folder"' EXIT
until [ -s "$folder/started" ]; do
  kill -0 $server
  sleep 0.2
done
url=$(node -p 'JSON.parse(fs.readFileSync(0)).url' <"$folder/started")

# The stream never ends, so the server's own tests cover it.
(cd "$folder" && "$venv/bin/schemathesis" run "$url/openapi.json" \
  --header "Authorization: Bearer $REASONBLOCKS_KEYS" --exclude-path /v1/monitor/stream \
  --checks not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance \
  --phases coverage,fuzzing --request-timeout 60 --max-examples 25 --seed 1 --suppress-health-check all --warnings off)

if [ -z "${RB_TEST_POSTGRES:-}" ]; then bash .ci/with-postgres.sh bash .ci/checks/schemathesis.sh; fi
