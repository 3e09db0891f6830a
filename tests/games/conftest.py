"""A node whose engine has one game more than any client knows."""

import os
from pathlib import Path

import pytest

from tests.sdk.conftest import player as player


@pytest.fixture
async def twelve_node(nodes, monkeypatch):
    """Every process that the test starts has Twelve in the engine's table, and so do a node's workers."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("with_twelve")), prepend=os.pathsep)
    return await nodes.spawn()
