#!/usr/bin/env bash
# The real ReasonBlocks Python SDK, with LangChain and a scripted model, against the built `rb serve`.
set -euo pipefail
cd "$(dirname "$0")/../.."

venv=${RB_PYTHON_SDK_VENV:-${TMPDIR:-/tmp}/rb-checks/python-sdk}
if ! "$venv/bin/python" -c 'import reasonblocks, langchain' 2>/dev/null; then
  python3 -m venv "$venv"
  "$venv/bin/pip" install -q 'reasonblocks==0.2.5' 'langchain>=1,<2'
fi
"$venv/bin/python" -B apps/server/test/python_sdk.py
