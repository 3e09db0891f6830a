#!/bin/sh
# Makes the snapshot on standard input the data of a stopped Redis. It runs in Redis's data folder.
set -eu
new=$(mktemp -d restoring.XXXXXX)
trap 'rm -rf "$new"' EXIT
base=appendonly.aof.1.base.rdb
cat >"$new/$base"
if ! redis-check-rdb "$new/$base" >&2; then
    echo "That is not a whole backup. Nothing was changed." >&2
    exit 1
fi
# With an append-only file Redis ignores dump.rdb, so the snapshot has to become that file's base.
echo "file $base seq 1 type b" >"$new/appendonly.aof.manifest"
if [ -e appendonlydir ]; then
    old=$(mktemp -d replaced.XXXXXX)
    mv appendonlydir "$old"
    echo "The data that was here is now in $old." >&2
fi
mv "$new" appendonlydir
