"""What a benchmark reports, and the measures that several share."""

import math
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tests.serving import Server

_DECIMALS = {"": 0, "x": 2, "s": 2}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    target: float | None = None  # the most it may be; None if it is only there to explain another

    def cells(self) -> tuple[str, str, str, str]:
        measured = f"{self.value:,.{_DECIMALS.get(self.unit, 1)}f} {self.unit:<3}"
        if self.target is None:
            return self.name, measured, "", ""
        verdict = "met" if self.value <= self.target else "MISSED"
        return self.name, measured, f"{self.target:,g} {self.unit:<3}", verdict


def now() -> float:
    """In milliseconds."""
    return time.perf_counter() * 1000


def p95(values: Sequence[float]) -> float:
    """By nearest rank, so it is a time that was really seen."""
    return sorted(values)[math.ceil(0.95 * len(values)) - 1]


def peak_memory(server: Server) -> float:
    """The most that the process has held since it started (peak RSS), in MB."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6
