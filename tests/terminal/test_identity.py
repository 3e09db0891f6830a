"""The file that remembers a player."""

import json

import pytest

from demonrace.terminal.identity import Identity

SOCKET = "ws://127.0.0.1:8765/ws"
SAVED = f'{{\n"format": 1,\n"tokens": {{"{SOCKET}": "secret"}},\n"name": "Zoë",\n"room": "K7M4QX"\n}}\n'


def opened(path, data):
    path.parent.mkdir()
    path.write_bytes(data)
    return Identity(path)


def test_it_is_private_numbered_and_leaves_nothing_beside_it(identity_file):
    Identity(identity_file).save({SOCKET: "secret"}, name="Ada")
    assert identity_file.stat().st_mode & 0o777 == 0o600
    assert json.loads(identity_file.read_text()) == {"format": 1, "tokens": {SOCKET: "secret"}, "name": "Ada"}
    assert list(identity_file.parent.iterdir()) == [identity_file]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_it_opens_however_an_editor_saved_it(identity_file, encoding):
    identity = opened(identity_file, SAVED.replace("\n", "\r\n").encode(encoding))
    assert (identity.name, identity.token(SOCKET), identity.trouble) == ("Zoë", "secret", "")


@pytest.mark.parametrize(
    "text", [SAVED[:-9], SAVED.replace("\n}", ",}"), f"[{SAVED}]", SAVED.replace('"K7M4QX"', "7")]
)
def test_a_damaged_file_is_salvaged_kept_and_reported(identity_file, text):
    identity = opened(identity_file, text.encode())
    [copy] = identity_file.parent.glob("*.damaged-*")
    assert str(copy) in identity.trouble
    assert (copy.read_bytes(), copy.stat().st_mode & 0o777) == (text.encode(), 0o600)
    assert (identity.name, Identity(identity_file).token(SOCKET)) == ("Zoë", "secret")


def test_saving_keeps_what_another_terminal_or_a_later_version_wrote(identity_file):
    first = opened(identity_file, b'{"format": 2, "theme": "dark"}')
    Identity(identity_file).save({"ws://a/ws": "a"})
    first.save({"ws://b/ws": "b"})
    tokens = {"ws://a/ws": "a", "ws://b/ws": "b"}
    assert json.loads(identity_file.read_text()) == {"format": 2, "theme": "dark", "tokens": tokens}


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(identity_file):
    identity_file.parent.touch()
    identity = Identity(identity_file)
    identity.save({SOCKET: "secret"})
    assert identity.trouble.startswith("Cannot save")
    assert identity.token(SOCKET) == "secret"
