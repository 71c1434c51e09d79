"""The kinds of job that books need, each a Celery task on its own queue."""

from importlib import import_module

from apps.books import exporting, generating, rendering
from apps.jobs.kinds import JobKind, Queue, register


def _load_engine() -> None:
    from apps.dominosa.compiled.warm import warm_up

    warm_up()


def _load_renderer() -> None:
    # The read-back proof grades every printed board again, so this needs the engine too.
    _load_engine()
    import_module("apps.press.edition")


def register_all() -> None:
    register(
        JobKind(
            generating.GENERATE,
            Queue.GENERATE,
            generating.make_chunk,
            generating.store_chunk,
            rendering.fail_run,
            prepare=_load_engine,
        )
    )
    register(
        JobKind(
            generating.RENDER,
            Queue.RENDER,
            rendering.render,
            rendering.store_edition,
            rendering.fail_run,
            prepare=_load_renderer,
        )
    )
    register(
        JobKind(
            exporting.EXPORT,
            Queue.EXPORT,
            exporting.make_export,
            exporting.store_export,
            exporting.fail_export,
            deadline_s=3600,
            prepare=_load_renderer,
        )
    )
