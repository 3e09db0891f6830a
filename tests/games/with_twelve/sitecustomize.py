"""Adds Twelve's row to the engine's table of games. Python runs this first if its folder is on the path."""

from twelve import Twelve, search_twelve

from demonrace import engine
from demonrace.engine import from_view, games

_ROW = games.Game("twelve", 1, "Twelve", Twelve, search_twelve)
games._BY_PROFILE[_ROW.profile] = games._BY_NAME[_ROW.name] = _ROW
engine.GAMES = from_view.GAMES = games.GAMES = (*games.GAMES, _ROW.name)
