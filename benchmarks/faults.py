"""How long a batch of books takes to finish after each fault, at the default lease.

The faults are those of tests/faults, which use a short lease and time nothing.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import pytest

from benchmarks.machine import hardware, print_table
from tests.faults import batch

DEFAULT_LEASE_S = 20
SET_UPS = ("embedded", "scaled")


class Stopwatch:
    """Once its fault has ended, a test resumes what failed and waits for the puzzles."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self.spent_s = 0.0

    def timed(self, wait: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def call(books: Any) -> Any:
            started = time.monotonic()
            result = wait(books)
            self.spent_s += time.monotonic() - started
            return result

        return call

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Iterator[None]:
        self.spent_s = 0.0
        yield
        name, _, set_up = item.name.removeprefix("test_").removesuffix("]").partition("[")
        self.seconds[name.replace("_", " ").capitalize()][set_up] = self.spent_s


def main() -> None:
    watch = Stopwatch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batch, "LEASE_S", DEFAULT_LEASE_S)
        for name in ("resume_failed", "puzzles"):
            patch.setattr(batch.Batch, name, watch.timed(getattr(batch.Batch, name)))
        if status := pytest.main(["-q", "-m", "slow", "tests/faults"], [watch]):
            raise SystemExit(status)
    print(f"\n{hardware()}\n")
    rows = ([name, *(f"{s[each]:.0f} s" for each in SET_UPS)] for name, s in watch.seconds.items())
    print_table(["Fault", "Embedded", "Scaled"], rows)


if __name__ == "__main__":
    main()
