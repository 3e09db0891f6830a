#!/bin/sh
# Writes a snapshot of the running Redis to standard output. It runs in Redis's container.
set -eu
snapshot=$(mktemp)
trap 'rm -f "$snapshot"' EXIT
redis-cli --rdb "$snapshot" >&2
cat "$snapshot"
