"""`demonrace admin`: look at and steer a running deployment, through its Redis."""

from . import backup, clubs, people, rooms, storage
from .app import admin

__all__ = ["admin", "backup", "clubs", "people", "rooms", "storage"]
