"""The ways to compile a function, and where the machine code is kept."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.extending import register_jitable
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, so Numba's reference counting would only cost time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}


def inner(function: Function) -> Function:
    """For a function that only compiled code calls. It is compiled into its callers."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: Function) -> Function:
    """For one with a single caller and large callees, which Numba would optimize again in it."""
    return _compiler(inline="always")(function)


def entry(function: Function) -> Function:
    """For a function that Python calls. It is compiled on first use and cached."""
    folder = cache_folder()
    with numba_setting("CACHE_DIR", str(folder or "")):
        return _compiler(cache=folder is not None, nogil=True)(function)


def _compiler(**options: Any) -> Any:
    return numba.njit(**options, **_OPTIONS)


@contextmanager
def numba_setting(name: str, value: object) -> Iterator[None]:
    """Numba's settings are global, and other code in the process may rely on them."""
    usual = getattr(numba.config, name)
    setattr(numba.config, name, value)
    try:
        yield
    finally:
        setattr(numba.config, name, usual)


@cache
def cache_folder() -> Path | None:
    """A folder for just these sources, or None if the user has nowhere to write.

    Numba by itself notices a change only in the file of the cached function, not in its callees'.
    """
    here = Path(__file__).parent
    sources = [*sorted(here.glob("*.py")), here.parent / "reasons.py", here.parent / "rules.py"]
    digest = blake2b(numba.__version__.encode(), digest_size=8)
    for source in sources:
        digest.update(source.read_bytes())
    folder = user_cache_path("dominopress") / "rules" / digest.hexdigest()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None
