"""From the keywords of `create` and `configure` to a change of settings."""

from typing import cast

from demonrace.protocol import ErrorCode, SettingsChange
from demonrace.protocol.links import ghost_in

from .errors import Refused


def settings_change(settings: dict[str, object]) -> SettingsChange:
    """Only a ghost's link is read here. The server checks settings, so those of a newer server work too."""
    if isinstance(link := settings.get("ghost"), str):
        if (ghost := ghost_in(link)) is None:
            raise Refused(ErrorCode.BAD_SETTINGS, "A ghost's link ends in /ghost/ID/PLAYER.")
        settings = settings | {"ghost": ghost}
    return cast(SettingsChange, settings)
