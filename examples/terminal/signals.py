"""Closing the window or ending the process acts as Ctrl-C, and none of them cuts a save short."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"]  # no system has them all
_ALL = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
_HANDLED = [number for number in _ALL if signal.getsignal(number) != signal.SIG_IGN]  # see nohup


@contextmanager
def interruptible() -> Iterator[None]:
    """Turn the first signal within the block into `KeyboardInterrupt`, and drop all later ones."""
    armed = True

    def interrupt(*_: object) -> None:
        nonlocal armed
        if armed:
            armed = False
            raise KeyboardInterrupt

    for number in _HANDLED:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        armed = False
