"""Posts each new race of a club to a Discord channel: python examples/club_webhook.py LINK

The webhook's URL is a secret, so it comes from the environment, as WEBHOOK_URL. A club's password is
DEMONRACE_PASSWORD. The number of the last race posted is saved, so a restart catches up on what it missed.
"""

import argparse
import asyncio
import json
import os
import sys
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from demonrace.protocol import ListedRace
from demonrace.sdk import DemonraceError, connect

# Discord takes 2,000 characters. This leaves room for the fences and the last lines.
TABLE_LENGTH = 1700


def message(title: str, race: ListedRace, link: str) -> dict[str, object]:
    """Discord reads no markup inside a code block, so all that people typed goes in one."""
    table = f"{title[:200]}: race {race.number}, {race.game}{'' if race.counts else ' (does not count)'}\n"
    for shown, row in enumerate(race.standings):
        minutes, seconds = divmod((row.time_ms or 0) // 1000, 60)
        result = f"{minutes}:{seconds:02}" if row.status == "won" else f"{row.score} banked"
        line = f"{row.place:>3}  {result:>10}  {row.name}\n"
        if len((table + line).encode("utf-16-le")) // 2 > TABLE_LENGTH:
            table += f"and {len(race.standings) - shown} more\n"
            break
        table += line
    table = table.replace("`", "'")  # Backticks could close the block.
    label = "Standings" if race.open_race else "Replay"
    return {"content": f"```\n{table}```\n{label}: <{link}>", "allowed_mentions": {"parse": []}}


async def post(url: str, body: dict[str, object], pause_s: float) -> None:
    """Keep trying while the fault may pass. A post whose answer was lost can show twice."""
    # Cloudflare, which stands before Discord, may turn away urllib's own user agent.
    headers = {"Content-Type": "application/json", "User-Agent": "demonrace-club-webhook"}
    # Without `wait`, Discord answers before it has saved a message, and reports no failure to.
    request = Request(url + ("&" if "?" in url else "?") + "wait=true", json.dumps(body).encode(), headers)
    while True:
        wait_s = pause_s
        try:
            (await asyncio.to_thread(urlopen, request, timeout=30)).close()
            return
        except HTTPError as refusal:
            if refusal.code < 500 and refusal.code != 429:
                sys.exit(f"The webhook answered {refusal.code} {refusal.reason}. Check WEBHOOK_URL.")
            if (asked := refusal.headers.get("Retry-After", "")).isdecimal():
                wait_s = min(int(asked), 60)
        except (OSError, HTTPException) as fault:
            print(f"The webhook cannot be reached ({fault}). Trying again.", file=sys.stderr)
        await asyncio.sleep(wait_s)


def read_cursor(path: Path, latest: int) -> int:
    """A first run begins after the latest race, as does one whose club has been founded afresh."""
    try:
        return min(int(path.read_text()), latest)
    except FileNotFoundError:
        return latest
    except ValueError:
        sys.exit(f"{path} should hold the number of a race. Mend it or delete it.")


def save_cursor(path: Path, number: int) -> None:
    """Replacing the file leaves it whole if we are stopped meanwhile."""
    new = path.with_name(f"{path.name}.new")
    new.write_text(f"{number}\n")
    new.replace(path)


async def main(link: str, url: str, password: str | None, every_s: float, cursor: Path | None) -> None:
    async with connect(link, name="Results", kind="bot") as client:
        if password:  # Only its members may read such a club.
            await client.join(link, watch=True, password=password)
        club = await client.club(link)
        latest = await anext(client.past_races(club.name), None)
        cursor = cursor or Path(f"{club.name}.cursor")
        # The title of a club that is not listed may be its way in.
        title = club.title if club.public else "Demonrace"
        posted = read_cursor(cursor, latest.number if latest else 0)
        save_cursor(cursor, posted)
        print(f"Posting the races of {club.name} from number {posted + 1} on.", flush=True)
        while True:
            # The club's list, unlike its pushes, also has what ended while we were offline.
            async for race in client.past_races(club.name, after=posted):
                await post(url, message(title, race, client.race_link(race)), every_s)
                save_cursor(cursor, posted := race.number)
            await asyncio.sleep(every_s)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("link", help="the club's invitation link")
parser.add_argument("--every", type=float, default=10, help="seconds between two looks at the club")
parser.add_argument("--cursor", type=Path, help="the file for the last number posted (default: CLUB.cursor)")
options, webhook = parser.parse_args(), os.environ.get("WEBHOOK_URL", "").strip()
if not webhook.startswith(("https://", "http://")):
    parser.error("set WEBHOOK_URL to the webhook's URL, which starts with https://")
try:
    asyncio.run(
        main(options.link, webhook, os.environ.get("DEMONRACE_PASSWORD"), options.every, options.cursor)
    )
except (DemonraceError, OSError) as error:
    sys.exit(str(error))
