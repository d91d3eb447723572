#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL with pgvector, on loopback. The command gets its address in
# RB_TEST_POSTGRES, and in RB_TEST_POSTGRES_CONTROL a program that takes "stop" and "start".
set -euo pipefail

prefix=${RB_POSTGRES_PREFIX:-${TMPDIR:-/tmp}/rb-checks/postgres}
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

find_programs() {
  if [ -f "$prefix/share/extension/vector.control" ]; then echo "$prefix/bin"; fi
  for control in /usr/share/postgresql/*/extension/vector.control; do
    if [ -f "$control" ]; then echo "/usr/lib/postgresql/$(cut -d/ -f5 <<<"$control")/bin"; fi
  done
}

if [ -z "$(find_programs)" ]; then
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$prefix" -c conda-forge postgresql pgvector
  else
    as_root apt-get update -qq
    package=$(apt-cache search --names-only '^postgresql-[0-9]+-pgvector$' | cut -d' ' -f1 | sort -V | tail -n 1)
    if [ -z "$package" ]; then
      echo "apt has no pgvector here (Debian has it from 13 on). Install micromamba, or add apt.postgresql.org." >&2
      exit 1
    fi
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${package%-pgvector}" "$package"
  fi
fi
bin=$(find_programs | sed -n 1p)

# PostgreSQL refuses to run as root.
folder=$(mktemp -d)
as_owner=env
if [ "$(id -u)" = 0 ]; then
  chown nobody "$folder"
  as_owner="runuser -u nobody --"
fi
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
cat >"$folder/control" <<CONTROL
#!/bin/sh
cd "$folder"
exec $as_owner "$bin/pg_ctl" -s -D data -l log -m immediate -o "-h 127.0.0.1 -p $port -k $folder" "\$1" >/dev/null
CONTROL
chmod +x "$folder/control"
trap '"$folder/control" stop 2>/dev/null || true; rm -rf "$folder"' EXIT

(cd "$folder" && $as_owner "$bin/initdb" -D data -U rb -A trust -E UTF8 --locale C.UTF-8 --no-sync >/dev/null)
"$folder/control" start || { cat "$folder/log" >&2; exit 1; }

export RB_TEST_POSTGRES=postgres://rb@127.0.0.1:$port/postgres RB_TEST_POSTGRES_CONTROL=$folder/control
"$@"
