"""Numba's decorators, with a cache that follows every file of the kernel."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNEL = Path(__file__).parent
# Without Numba's runtime, arrays are passed with no reference counting.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}


def compiled(function: Function) -> Function:
    """A function for other compiled functions to call."""
    return cast(Function, numba.njit(forceinline=True, **_OPTIONS)(function))


def entry_point(function: Function) -> Function:
    """A function for Python to call. It is cached on disk together with all that it calls."""
    folder = cache_folder(Path(function.__code__.co_filename).parent)
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        return cast(Function, numba.njit(cache=bool(folder), **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual


def cache_folder(package: Path = _KERNEL) -> Path | None:
    """Named after the sources, since Numba notices changes only in an entry point's own file."""
    paths = sorted({*_KERNEL.glob("*.py"), *package.glob("*.py")})
    sources = b"".join(path.read_bytes() for path in paths)
    for parent in _cache_places():
        folder = parent / f"solver-{hashlib.sha256(sources).hexdigest()[:12]}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None


def _cache_places() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield _KERNEL / "__pycache__"
    if data := os.environ.get("SOLITAIRE_DATA_DIR"):
        yield Path(data)
    if home := os.environ.get("LOCALAPPDATA") or os.environ.get("HOME"):
        yield Path(home, ".cache", "solitaire")
