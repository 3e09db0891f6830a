"""Hosts a best-of-three and prints the standings: python examples/best_of_three.py ADDRESS"""

import argparse
import asyncio
from collections import Counter

from demonrace.protocol import Results
from demonrace.sdk import connect


async def main(address: str, game: str, countdown_s: int) -> None:
    wins: Counter[str] = Counter()
    cards: Counter[str] = Counter()
    names: dict[str, str] = {}
    latest = counted = 0
    async with connect(address, name="Referee", kind="bot") as client:
        race = await client.create(watch=True, game=game, countdown_s=countdown_s)
        print(
            f"Join at {race.link}\nEach race starts when two or more are there and all are ready.", flush=True
        )
        async for event in race.events():
            # Resuming in the lobby brings the last results again.
            if not isinstance(event, Results) or event.race <= latest:
                continue
            latest = event.race
            if not event.outcome.counts:
                print("That race was ended early, and does not count.", flush=True)
                continue
            counted += 1
            winner = event.outcome.winner or ""
            for row in event.standings:
                names[row.player] = row.name
                wins[row.player] += row.player == winner
                cards[row.player] += row.score
            print(
                f"Race {counted}: {names.get(winner, 'No winner')}, {client.replay_link(event.id)}",
                flush=True,
            )
            if counted >= 3 or wins[winner] == 2:
                break
        await race.leave()

    print(f"\n{'Standings':30} wins cards")
    for player in sorted(names, key=lambda player: (wins[player], cards[player]), reverse=True):
        print(f"{names[player]:30} {wins[player]:4} {cards[player]:5}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("address", help="the server, such as localhost:8765")
parser.add_argument("--game", default="demon-fan")
parser.add_argument("--countdown", type=int, default=3, help="seconds before each race")
options = parser.parse_args()
asyncio.run(main(options.address, options.game, options.countdown))
