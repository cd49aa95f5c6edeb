"""The server's own processes: one that dies is replaced, and none outlives the server."""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess


def keep_running(jobs: dict[str, Callable[[], None]]) -> None:
    """Give each job a process. Call this before the server has a thread or a connection."""
    first = [multiprocessing.Process(target=_run, args=[job], daemon=True) for job in jobs.values()]
    for process in first:
        process.start()
    for (name, job), process in zip(jobs.items(), first, strict=True):
        threading.Thread(target=_replace, args=[process, name, job], daemon=True).start()


def _replace(process: BaseProcess, name: str, job: Callable[[], None]) -> None:
    afresh = multiprocessing.get_context("spawn")  # a fork would now share the server's connections
    while True:
        process.join()
        time.sleep(1)  # the server may be stopping too, and a job that cannot start must not spin
        logging.error("The process for %s died (code %s). Starting another", name, process.exitcode)
        process = afresh.Process(target=_run, args=[job], daemon=True)
        process.start()


def _run(job: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server
    end_with_parent()
    job()


def end_with_parent() -> None:
    """If the server started this process, stop it when the server has gone, however it went."""

    def wait(parent: BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=wait, args=[parent], daemon=True).start()
