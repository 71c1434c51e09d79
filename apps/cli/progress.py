"""Progress bars, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str, total: int, counted: bool = True) -> Iterator[Callable[..., None]]:
    """Gives `advance(steps=1)`. A log or a pipe gets one line at the end instead of a bar."""
    if not sys.stderr.isatty():
        yield lambda steps=1: None
        print(f"{label}: done", file=sys.stderr)
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), *[MofNCompleteColumn()] * counted)
    # No refresh thread: the commands fork, and a thread's locks do not survive that.
    with Progress(
        *columns,
        console=Console(stderr=True),
        auto_refresh=False,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(label, total=total)
        stride = max(1, total // 200)

        def advance(steps: int = 1) -> None:
            before = int(bar.tasks[0].completed)
            bar.advance(task, steps)
            if (before + steps) // stride != before // stride:
                bar.refresh()

        yield advance
