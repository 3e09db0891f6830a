#!/bin/sh
# Writes a snapshot of the running Redis to standard output. It runs in Redis's container and data folder.
# A copy by `redis-cli --rdb` would look like a replica, and nodes that start later would wait for it.
set -eu
is() { redis-cli info persistence | grep -q "^$1"; }
while is rdb_bgsave_in_progress:1 || is aof_rewrite_in_progress:1; do sleep 1; done
answer=$(redis-cli bgsave)
while is rdb_bgsave_in_progress:1; do sleep 1; done
if [ "$answer" != "Background saving started" ] || ! is rdb_last_bgsave_status:ok; then
    echo "Redis made no snapshot, and its log says why. It answered: $answer" >&2
    exit 1
fi
cat dump.rdb
