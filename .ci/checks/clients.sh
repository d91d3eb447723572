#!/usr/bin/env bash
# Published coding agents and the vendors' Python SDKs, through the built rb, against the fakes. They run with no network
# but loopback, and with none of this machine's variables or programs but those named here. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/../.."

from_npm=(@anthropic-ai/claude-agent-sdk@0.3.358 @openai/codex@0.177.3 opencode-ai@1.19.5 @google/gemini-cli@0.72.0)
from_pypi=(mini-swe-agent==2.4.6 anthropic==2.25.0 openai==3.76.1)
folder=${RB_CLIENTS_FOLDER:-${TMPDIR:-/tmp}/rb-checks/clients}

if ! command -v tmux >/dev/null || ! command -v ip >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq tmux iproute2 >/dev/null
fi
if [ "$(cat "$folder/installed" 2>/dev/null)" != "${from_npm[*]} ${from_pypi[*]}" ]; then
  mkdir -p "$folder/bin"
  npm install --prefix "$folder" --no-audit --no-fund --loglevel=error "${from_npm[@]}"
  python3 -m venv "$folder/py"
  "$folder/py/bin/pip" install -q "${from_pypi[@]}"
  for tool in bash basename cat dirname env git grep head id ls mkdir rm sed seq sh sleep tail tmux tr uname wc which; do
    ln -sf "$(type -P $tool)" "$folder/bin/"
  done
  ln -sf "$(node -p process.execPath)" "$folder/bin/node"
  ln -sf "$folder"/node_modules/.bin/{codex,gemini,opencode} "$folder/py/bin/mini" "$folder/bin/"
  ln -sf "$(ls "$folder"/node_modules/@anthropic-ai/claude-agent-sdk-*/claude | sed -n 1p)" "$folder/bin/"
  printf '#!/bin/sh\nexec "%s" "$@"\n' "$folder/py/bin/python" >"$folder/bin/python"
  chmod +x "$folder/bin/python"
  echo "${from_npm[*]} ${from_pypi[*]}" >"$folder/installed"
fi

if [ "$(id -u)" = 0 ]; then cut_off=(unshare --net); else cut_off=(unshare --net --map-root-user); fi
"${cut_off[@]}" sh -c 'ip link set lo up && exec env -i "$@"' sh PATH="$folder/bin" RB_TEST_CLIENTS="$folder/bin" \
  NO_COLOR=1 node node_modules/vitest/vitest.mjs run --config .ci/clients.config.ts "$@"
