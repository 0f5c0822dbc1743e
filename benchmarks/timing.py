"""Taking times, and summing them up."""

import time
from collections.abc import Callable, Sequence


def timed(action: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    action()
    return clock() - began


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(int(len(values) * percent / 100), len(values) - 1)]


def spread(seconds: Sequence[float]) -> str:
    marks = {"median": 50, "p95": 95, "p99": 99, "worst": 100}
    times = (f"{name} {percentile(seconds, mark) * 1000:,.1f} ms" for name, mark in marks.items())
    return f"{', '.join(times)} (of {len(seconds):,})"
