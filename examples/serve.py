"""Run the Crazy 8s server, so that people can play in their browsers."""

import argparse
import os
import signal
import sqlite3
from pathlib import Path

import uvicorn

from server import database
from server.bots import BotRunner
from server.store import Store


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    flag = parser.add_argument
    flag("--host", default="127.0.0.1", help="the address to listen on; 0.0.0.0 lets others join")
    flag("--port", type=int, default=8000, help="the port to listen on")
    flag("--db", default="crazy8s.db", help="the SQLite file in which games are saved")
    flag("--workers", type=int, default=1, help="how many processes answer requests")
    flag("--pause", type=float, default=0.8, help="seconds that a computer waits before it moves")
    flag("--wait", type=float, default=60, help="seconds until a computer may take an idle seat")
    flag("--log-requests", action="store_true", help="print a line for each request")
    flag("--copy-to", type=Path, metavar="FILE", help="copy the database to a new file, and exit")
    args = parser.parse_args()
    try:
        if args.copy_to:
            database.copy(args.db, args.copy_to)
            return
        database.migrate(args.db)
    except (OSError, sqlite3.Error) as error:
        parser.exit(1, f"Cannot {'copy' if args.copy_to else 'use'} {args.db!r}: {error}\n")

    # Treat SIGTERM like Ctrl-C, so that the database is closed and is left as one file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Workers are new processes, so they get their settings from the environment.
    os.environ.update(
        CRAZY8S_DB=args.db, CRAZY8S_PAUSE=str(args.pause), CRAZY8S_WAIT=str(args.wait)
    )
    with BotRunner(Store(args.db, args.pause)).running():
        uvicorn.run(
            "server.app:create_app",
            factory=True,
            app_dir=str(Path(__file__).parent),
            host=args.host,
            port=args.port,
            workers=args.workers,
            access_log=args.log_requests,
            timeout_graceful_shutdown=5,  # for a client that has stopped reading
        )


if __name__ == "__main__":
    main()
