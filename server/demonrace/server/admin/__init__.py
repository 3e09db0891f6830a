"""The operator's commands."""

from .commands import Admin, administer
from .people import AdminError

__all__ = ["Admin", "AdminError", "administer"]
