"""Starts the `timex` command. Ctrl-C is quiet from the first moment, while the package is still being imported."""

import atexit
import gc
import os
import signal


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread for each core, only to spin
    atexit.register(gc.freeze)  # spares a last search of every object for garbage
    is_heeded = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if is_heeded:  # numpy would turn a KeyboardInterrupt into an ImportError
        signal.signal(signal.SIGINT, lambda number, _frame: os._exit(128 + number))
    from timex.cli import main as command

    if is_heeded:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    command()
