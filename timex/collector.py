"""Keeps Python's cycle collector out of work that makes many objects and little garbage."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Searching a block's results over and over, as they grow, would take an eighth of the time."""
    if not gc.isenabled():  # by the program, or by another thread in here
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
