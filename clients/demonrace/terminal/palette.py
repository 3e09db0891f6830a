"""The client's colours. Nothing is told by colour alone."""

from textual.theme import Theme

NIGHT = "#10171a"
PANEL = "#1c272c"
FELT = "#14503a"
HOLLOW = "#0e3d2c"
CHALK = "#a9d3bf"
WHITE = "#eef2f0"
GREY = "#93a4a8"
GOLD = "#ffd166"
GREEN = "#5fd39a"
ALARM = "#ff9d8f"

THEME = Theme(
    name="demonrace",
    primary=GOLD,
    accent=GOLD,
    foreground=WHITE,
    background=NIGHT,
    surface=PANEL,
    panel=PANEL,
    success=GREEN,
    error=ALARM,
    variables={"felt": FELT, "grey": GREY, "block-cursor-foreground": NIGHT},
)
