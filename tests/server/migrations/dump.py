"""All of a Redis as JSON that any version of Redis can take back."""

import base64
import json
import re
import time
from pathlib import Path

import redis

SAMPLES = Path(__file__).with_name("samples")
_POINT_IN_TIME = re.compile(r"\b\d{13}\b")
_BINARY = "base64:"


def _as_text(value):
    try:
        return value.decode()
    except UnicodeDecodeError:
        return _BINARY + base64.b64encode(value).decode()


def _as_stored(text):
    return base64.b64decode(text.removeprefix(_BINARY)) if text.startswith(_BINARY) else text


def dump(url):
    with redis.Redis.from_url(url, decode_responses=True) as client, redis.Redis.from_url(url) as raw:
        readers = {
            "string": lambda key: _as_text(raw.get(key)),
            "hash": lambda key: {name.decode(): _as_text(value) for name, value in raw.hgetall(key).items()},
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


def load(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def restore(url, stored, *, to_present=True, cluster=False):
    """With `to_present`, the times that are stored as text are moved on by the dump's age."""
    shift = round(time.time() * 1000) - stored["taken_at"] if to_present else 0
    keys = json.loads(
        _POINT_IN_TIME.sub(lambda found: str(int(found[0]) + shift), json.dumps(stored["keys"]))
    )
    with (redis.RedisCluster if cluster else redis.Redis).from_url(url) as client:
        writers = {
            "string": lambda key, value: client.set(key, _as_stored(value)),
            "hash": lambda key, value: client.hset(key, mapping={n: _as_stored(v) for n, v in value.items()}),
            "list": lambda key, value: client.rpush(key, *value),
            "set": lambda key, value: client.sadd(key, *value),
            "zset": client.zadd,
        }
        for key, entry in keys.items():
            writers[entry["type"]](key, entry["value"])
            if entry["ttl_ms"] > 0:
                client.pexpire(key, entry["ttl_ms"])
