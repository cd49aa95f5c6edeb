"""What does a house rule do to the game? Simulate each rule set, and chart the differences."""

import argparse
import io
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from crazy8s import Crazy8sError, Ending, Rules, bots, gallery, presets, wire

EXAMPLES = {
    "boxed game": Rules(),
    "all variations": presets.peaceable_kingdom(skip=True, play_two=True, reverse=True),
    "8s at any time": presets.gokids(),
    "draw one, then pass": Rules(draw_limit=1, draw_ends_turn="never"),
    "gifts and runs": Rules().plus(gallery.Gift(), gallery.Runs()),
}


def read_rules(files: list[Path]) -> dict[str, Rules]:
    found = {"boxed game": Rules()}
    for path in files:
        try:
            found[repr(str(path))[1:-1]] = wire.loads(path.read_bytes(), Rules)
        except (OSError, Crazy8sError) as error:
            sys.exit(f"Cannot use {str(path)!r}: {error}")
    return found


def run(rule_sets: dict[str, Rules], players: int, games: int, seed: str) -> dict[str, bots.Report]:
    """Seat one good player among random ones: how often it wins shows how much skill counts."""
    table: list[bots.Bot] = [bots.heuristic_bot, *[bots.random_bot] * (players - 1)]
    reports: dict[str, bots.Report] = {}
    with ProcessPoolExecutor() as pool:
        for name in track(rule_sets, "Playing", console=Console(stderr=True)):
            reports[name] = bots.simulate(rule_sets[name], table, games, seed=seed, executor=pool)
    return reports


def tabulate(reports: dict[str, bots.Report]) -> Table:
    def share(wins: int, games: int, interval: tuple[float, float]) -> str:
        return f"{wins / games:.0%} ({interval[0]:.0%}-{interval[1]:.0%})"

    names = Column("Rules", overflow="fold")
    table = Table(names, "Good player wins", "First seat wins", "Moves", "Went out")
    for name, report in reports.items():
        table.add_row(
            Text(name),
            share(report.wins[0], report.games, report.win_intervals[0]),
            share(report.seat_wins[0], report.games, report.seat_intervals[0]),
            f"{report.mean_length:.0f}",
            f"{report.endings[Ending.WENT_OUT] / report.games:.0%}",
        )
    return table


def chart(reports: dict[str, bots.Report], players: int) -> Figure:
    figure = Figure(figsize=(11, 4), layout="constrained")
    skill, length = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    longest = 0
    for row, report in enumerate(reports.values()):
        skill.plot(report.win_intervals[0], [row, row], color=f"C{row}", linewidth=3)
        skill.plot(report.wins[0] / report.games, row, "o", color=f"C{row}", markersize=9)
        finished = [count / report.games for count in accumulate(report.lengths.values())]
        length.step(list(report.lengths), finished, where="post", color=f"C{row}", linewidth=2)
        longest = max(longest, int(3 * report.mean_length))
    skill.axvline(1 / players, color="grey", linestyle=":")
    skill.set_yticks(range(len(reports)), list(reports), parse_math=False)
    skill.set_ylim(len(reports) - 0.5, -0.5)
    skill.set_title("A good player's wins, with 95% intervals (dotted: pure luck)")
    skill.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    length.set(title="Games finished, in the same colours", xlabel="moves", xlim=(0, longest))
    length.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("files", nargs="*", type=Path, help="rules files to compare with the boxed game")
    add("--games", type=int, default=2000, help="how many games to play under each rule set")
    add("--players", type=int, default=2, choices=range(2, 17), metavar="N", help="how many play")
    add("--seed", default="0", help="any text; the same seed gives the same results")
    add("--chart", type=Path, default="comparison.png", metavar="FILE", help="the image to write")
    args = parser.parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # its encoding may lack a letter of a file's name
    try:
        rule_sets = read_rules(args.files) if args.files else EXAMPLES
        reports = run(rule_sets, args.players, args.games, args.seed)
        Console().print(tabulate(reports))
        with tempfile.TemporaryDirectory(dir=args.chart.parent) as folder:
            chart(reports, args.players).savefig(drawn := Path(folder, args.chart.name), dpi=110)
            drawn.replace(args.chart)  # only now, so that a full disk leaves the last chart whole
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    print(f"The chart is in {args.chart}")


if __name__ == "__main__":
    main()
