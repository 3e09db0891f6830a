"""The server's log: lines for a person on a terminal, and JSON for anything else."""

import json
import logging
import sys
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from demonrace.protocol.text import plain


class LogFormat(StrEnum):
    AUTO = "auto"
    TEXT = "text"
    JSON = "json"


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return f"{self.formatTime(record, '%H:%M:%S')} {record.levelname:<7} {plain(record.message)}"

    def formatException(self, ei: Any) -> str:
        """Indented, because an exception's text may quote a client, and must not pass for a line of ours."""
        return "\n".join(f"    {plain(line)}" for line in super().formatException(ei).split("\n"))


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def start_logging(form: LogFormat, level: LogLevel) -> None:
    handler = logging.StreamHandler()
    readable = form == LogFormat.TEXT or (form == LogFormat.AUTO and sys.stderr.isatty())
    handler.setFormatter(_Text() if readable else _Json())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("demonrace").setLevel(level.upper())
