"""All of a Redis as JSON that any version of Redis can take back, with its times moved to the present."""

import json
import re
import time

import redis

_POINT_IN_TIME = re.compile(r"\b\d{13}\b")


def dump(url):
    with redis.Redis.from_url(url, decode_responses=True) as client:
        readers = {
            "string": client.get,
            "hash": client.hgetall,
            "list": lambda key: client.lrange(key, 0, -1),
            "set": lambda key: sorted(client.smembers(key)),
            "zset": lambda key: {m: f"{s:.0f}" for m, s in client.zrange(key, 0, -1, withscores=True)},
        }
        keys = {
            key: {
                "type": client.type(key),
                "ttl_ms": client.pttl(key),
                "value": readers[client.type(key)](key),
            }
            for key in sorted(client.keys())
        }
    return {"taken_at": round(time.time() * 1000), "keys": keys}


def restore(url, stored):
    shift = round(time.time() * 1000) - stored["taken_at"]
    keys = json.loads(
        _POINT_IN_TIME.sub(lambda found: str(int(found[0]) + shift), json.dumps(stored["keys"]))
    )
    with redis.Redis.from_url(url) as client:
        writers = {
            "string": client.set,
            "hash": lambda key, value: client.hset(key, mapping=value),
            "list": lambda key, value: client.rpush(key, *value),
            "set": lambda key, value: client.sadd(key, *value),
            "zset": client.zadd,
        }
        for key, entry in keys.items():
            writers[entry["type"]](key, entry["value"])
            if entry["ttl_ms"] > 0:
                client.pexpire(key, entry["ttl_ms"])
