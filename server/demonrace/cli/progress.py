"""Live progress bars for the racers in a room."""

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table

from demonrace.cli.standings import name_text, status_text
from demonrace.protocol import Kind, Results, Room, Status
from demonrace.protocol.result_words import ghost_label
from demonrace.protocol.text import clock
from demonrace.sdk import Race


async def follow(race: Race, cards: int, console: Console) -> Results:
    """Show the race until it is over. `cards` is the score that wins."""
    events = race.events()
    with Live(_bars(race.room, cards), console=console, auto_refresh=False) as live:
        async for message in events:
            live.update(_bars(race.room, cards), refresh=True)
            if isinstance(message, Results):
                break
    console.line(0 if console.is_terminal else 1)
    return await race.results()


def _bars(room: Room, cards: int) -> Table:
    table = Table.grid(padding=(0, 2))
    for player in room.players:
        done = player.status not in (Status.WAITING, Status.RACING)
        table.add_row(
            name_text(player.name),
            ProgressBar(cards, player.score, width=36, complete_style="red", finished_style="green"),
            f"{player.score:{len(str(cards))}}/{cards}",
            ghost_label(player.player) if player.kind == Kind.GHOST else status_text(player.status),
            clock(player.time_ms) if done else "",
        )
    return table
