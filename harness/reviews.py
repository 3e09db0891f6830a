"""Waiting for a review, and holding one back."""

import asyncio

import pytest

from demonrace.server import worker
from harness.waiting import PATIENCE_S, eventually


async def reviewed(client, id, **fields):
    async def ask():
        return (await client.do("review", id=id, **fields)).get("findings")

    return await eventually(ask, 3 * PATIENCE_S)


@pytest.fixture
def steps(monkeypatch):
    """Counts the steps that are given to the worker, and holds them until `go` is set."""

    class Steps(list):
        go = asyncio.Event()

    steps, run = Steps(), worker.REVIEW.run

    async def held(job, *arguments):
        steps.append(job)
        await steps.go.wait()
        return await run(job, *arguments)

    monkeypatch.setattr(worker.REVIEW, "run", held)
    return steps
