"""What a person may give as a server's address."""

import pytest

from demonrace.sdk import DemonraceError
from demonrace.sdk.address import Address


@pytest.mark.parametrize(
    ("text", "socket", "link"),
    [
        ("ws://localhost:8765", "ws://localhost:8765/ws", "http://localhost:8765/r/C"),
        ("ws://localhost:8765/ws", "ws://localhost:8765/ws", "http://localhost:8765/r/C"),
        (" localhost:9000\n", "ws://localhost:9000/ws", "http://localhost:9000/r/C"),
        ("localhost", "ws://localhost:8765/ws", "http://localhost:8765/r/C"),
        ("[::1]:9000", "ws://[::1]:9000/ws", "http://[::1]:9000/r/C"),
        ("HTTP://club.test/", "ws://club.test/ws", "http://club.test/r/C"),
        ("wss://club.test/race/ws/", "wss://club.test/race/ws", "https://club.test/race/r/C"),
        ("https://club.test/a/b/r/K7M4QX?x=1#y", "wss://club.test/a/b/ws", "https://club.test/a/b/r/C"),
        ("https://club.test/a/ghost/ID/P", "wss://club.test/a/ws", "https://club.test/a/r/C"),
        ("https://club.test/replay/ID/", "wss://club.test/ws", "https://club.test/r/C"),
        ("https://club.test/news", "wss://club.test/news/ws", "https://club.test/news/r/C"),
    ],
)
def test_an_address_gives_the_socket_and_the_invitation(text, socket, link):
    address = Address.parse(text)
    assert (address.socket, address.invitation("C")) == (socket, link)


@pytest.mark.parametrize("text", ["", "ftp://host", "http://", "host:port", "host:99999", "[::1", "a b"])
def test_anything_else_is_refused(text):
    with pytest.raises(DemonraceError, match="not a server's address"):
        Address.parse(text)


def test_a_password_in_an_address_is_not_repeated():
    with pytest.raises(DemonraceError) as caught:
        Address.parse("ws://ada:sesame@club.test")
    assert "sesame" not in str(caught.value)
