"""The figures of a run, as Markdown."""

import math
import os
import platform
import statistics
from collections.abc import Iterable
from dataclasses import dataclass

from demonrace.load.meter import percentile_ms

from .trials import CAPACITY_P99_MS, Capacity, Cost, Run, Soak


@dataclass
class Comparison:
    """Each server's capacity, and for each load, the cost on each server."""

    capacities: dict[str, Capacity]
    costs: dict[str, dict[str, Cost]]


@dataclass
class Details:
    """Demonrace alone."""

    costs: dict[str, Cost]
    soak: Soak


def of_comparison(comparison: Comparison) -> str:
    return _paragraphs(
        f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}.",
        f"Capacity is the most moves a second with a p99 under {CAPACITY_P99_MS} ms:",
        table(
            ["server", "capacity", "p50 / p99 there", "failed at", "busiest then"],
            (_capacity_row(server, found) for server, found in comparison.capacities.items()),
        ),
        "Delays are in ms, and CPU is in µs for each move:",
        table(
            ["load", "server", "moves a second", "p50 / p99", "its CPU", "Redis's", "busiest"],
            (
                [load, server, *_run_cells(cost.run), f"{cost.run.redis_us:.1f}", _busiest(cost.run)]
                for load, costs in comparison.costs.items()
                for server, cost in costs.items()
            ),
        ),
    )


def of_details(details: Details) -> str:
    soak = details.soak
    quarter = math.ceil(len(soak.samples) / 4)
    quarters = [soak.samples[start : start + quarter] for start in range(0, len(soak.samples), quarter)]
    heads = ["load", "moves a second", "answer", "node µs", "progress", "pushes a second"]
    return _paragraphs(
        "Demonrace alone. Delays are p50 / p99, in ms:",
        table(
            [*heads, "KiB a racer", "Redis KiB a race"],
            (_detail_row(load, cost) for load, cost in details.costs.items()),
        ),
        f"A soak made and left {soak.rooms:,} rooms in {soak.seconds:.0f} s. Mean memory in MiB:",
        table(
            ["", *(f"part {number}" for number in range(1, len(quarters) + 1))],
            (
                [name, *(f"{statistics.mean(sample[column] for sample in part):.1f}" for part in quarters)]
                for column, name in enumerate(("node", "Redis"))
            ),
        ),
    )


def _capacity_row(server: str, found: Capacity) -> list[str]:
    passed, failed = found.passed, found.failed
    return [
        server,
        f"{found.rate:,.0f}",
        _delays(passed.meter.answers) if passed else "",
        *([f"{failed.rate:,.0f}", _busiest(failed)] if failed else ["", ""]),
    ]


def _busiest(run: Run) -> str:
    """Where that is the generator, and near a whole core, the server could have done more."""
    us, who = max((run.server_us, "server"), (run.redis_us, "Redis"), (run.generator_us, "generator"))
    return f"{who}, {us * run.rate / 1e6:.0%} of a core"


def _run_cells(run: Run) -> list[str]:
    # The system counts CPU in steps of 10 ms.
    cpu = f"{run.server_us:.0f}" if run.meter.moves >= 1000 else ""
    return [f"{run.rate:,.0f}", _delays(run.meter.answers), cpu]


def _detail_row(load: str, cost: Cost) -> list[str]:
    meter = cost.run.meter
    # Under a small load the process's own growth outweighs what the racers take.
    memory = [
        f"{kib:.0f}" if cost.racers >= 1000 else "" for kib in (cost.kib_per_racer, cost.redis_kib_per_race)
    ]
    return [load, *_run_cells(cost.run), _delays(meter.broadcasts), f"{meter.pushes_per_s:.1f}", *memory]


def _delays(delays: list[float]) -> str:
    return f"{percentile_ms(delays, 0.5):.1f} / {percentile_ms(delays, 0.99):.1f}"


def table(heads: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows])


def _paragraphs(*parts: str) -> str:
    return "".join(f"{part}\n\n" for part in parts)
