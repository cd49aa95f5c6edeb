"""Start the multiplayer service and its browser table."""

import argparse
import os
import sqlite3
from pathlib import Path

import uvicorn

from server import database
from server.computers import start_computers


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--port", type=int, default=8000, help="the port to listen on")
    parser.add_argument("--db", default="crazy8s.db", help="the SQLite file")
    parser.add_argument("--workers", type=int, default=1, help="processes that share the file")
    parser.add_argument("--pause", type=float, default=0.8, help="seconds before a computer moves")
    parser.add_argument(
        "--wait", type=float, default=60, help="seconds before a computer may stand in for a person"
    )
    parser.add_argument("--log-requests", action="store_true", help="print a line for each request")
    args = parser.parse_args()
    try:
        database.set_up(args.db)
    except sqlite3.Error as error:
        parser.exit(1, f"Cannot use {args.db!r} as the database: {error}\n")

    start_computers(args.db, args.pause)
    # Workers are new processes, so their settings go by the environment.
    os.environ.update(
        CRAZY8S_DB=args.db, CRAZY8S_PAUSE=str(args.pause), CRAZY8S_WAIT=str(args.wait)
    )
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
