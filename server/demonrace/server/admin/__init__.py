"""The operator's commands."""

from .commands import Admin, administer

__all__ = ["Admin", "administer"]
