"""`demonrace identity`: moves the terminal's player to and from another device."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from demonrace.sdk.address import Address
    from demonrace.terminal.identity import Identity

identity = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Be the same player here and on another device."
)


Server = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", show_default="the last one", help="The server that the link is for."),
]


@identity.command()
def show(server: Server = None) -> None:
    """Print your identity link, and in a terminal its QR code. Anyone who has it can play as you."""
    from demonrace.protocol.identity_links import IdentityLink

    saved, address, token = _saved_for(server)
    _print_link(IdentityLink(address.link(""), token, saved.name).text())


@identity.command()
def replace(server: Server = None) -> None:
    """Replace your link and print the new one. The old one stops working, and you keep all your results."""
    from demonrace.cli.process import fail, run
    from demonrace.sdk import DemonraceError
    from demonrace.terminal.replace_link import replace_link

    saved, address, token = _saved_for(server)

    async def main() -> None:
        _print_link((await replace_link(saved, address, token)).text())

    run(main(), DemonraceError)
    if saved.trouble:
        fail(f"{saved.trouble} Keep the link above.")


def _saved_for(server: str | None) -> tuple["Identity", "Address", str]:
    from demonrace.cli.process import fail, say
    from demonrace.terminal.identity import Identity

    saved = Identity.of_user()
    if saved.trouble:
        say(saved.trouble)
    if not (server or saved.server):
        fail("You have no identity yet. Play a race first, or run demonrace identity open.")
    address = _address(server or saved.server)
    token = saved.token(address.socket)
    if token is None:
        fail(f"You have no identity at {address.site}. Give the address as you did when you played there.")
    return saved, address, token


def _print_link(link: str) -> None:
    import segno

    from demonrace.cli.process import say

    say("Open this on another device, or save it as your way back. Anyone who has it can play as you.")
    if sys.stdout.isatty():
        segno.make_qr(link).terminal(compact=True, border=2)
    print(link)


@identity.command("open")
def open_link(
    link: Annotated[str | None, typer.Argument(hidden=True)] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the player that you are there, without asking.")
    ] = False,
) -> None:
    """Become the player of an identity link. Paste it when asked, or pipe it in."""
    from demonrace.cli.process import fail, say
    from demonrace.protocol.identity_links import IdentityLink
    from demonrace.protocol.text import isolated, plain
    from demonrace.terminal.identity import Identity

    if link:
        say("Your shell's history may now hold the link. Delete it there, and next time paste it when asked.")
    try:
        found = IdentityLink.parse(link or _read_link())
    except ValueError as fault:
        fail(f"{fault} Nothing has changed.")
    address, saved = _address(found.site), Identity.of_user()
    site, current = plain(address.site), saved.token(address.socket)
    if saved.trouble:
        fail(saved.trouble)
    if current not in (None, found.token) and not replace:
        warning = (
            f"This terminal is already another player at {site}. Their own link is the only way back to "
            f"their results, so save it first: demonrace identity show --server {plain(address.link(''))}"
        )
        if not sys.stdin.isatty():
            fail(f"{warning} Then add --replace. Nothing has changed.")
        say(warning)
        if not typer.confirm("Replace that player?", err=True):
            fail("Nothing has changed.")
    keeps_room = current == found.token and saved.server == address.socket
    saved.save(
        {address.socket: found.token},
        name=plain(found.name) or saved.name,
        server=address.socket,
        room=saved.room if keeps_room else "",
    )
    if saved.trouble:
        fail(saved.trouble)
    print(f"You are now {isolated(found.name) or 'that player'} at {site}. Run demonrace play to race.")


def _read_link() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("Paste your identity link (it is not shown)", hide_input=True, err=True))
    return sys.stdin.buffer.read(64 * 1024).replace(b"\0", b"").decode(errors="replace")


def _address(text: str) -> "Address":
    from demonrace.cli.process import fail
    from demonrace.sdk import DemonraceError
    from demonrace.sdk.address import Address

    try:
        return Address.parse(text)
    except DemonraceError as fault:
        fail(str(fault))
