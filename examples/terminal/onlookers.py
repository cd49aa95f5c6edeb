"""Who is looking at the screen, and what they have been told.

Where people share a terminal, its usual screen is for everybody and has only public events. A
person's cards are shown on a screen of their own, which is gone before anybody else is asked.
"""

from .game import Game
from .screen import Screen


class Onlookers:
    def __init__(self, game: Game, screen: Screen) -> None:
        self.screen, self.shared = screen, len(game.people) > 1
        self.seat = game.people[0] if len(game.people) == 1 else None  # None is everybody
        latest = game.state.revision - 1 if game.record.last_step else None
        self.told = dict.fromkeys([None, *game.people], latest)  # the revision that each has had

    def turn_to(self, seat: int | None, game: Game) -> None:
        """Give a shared screen to one person, or back to everybody, and bring them up to date."""
        if self.shared and seat != self.seat:
            self.seat = seat
            self.screen.console.private_screen(seat is not None)
        self.catch_up(game)

    def catch_up(self, game: Game) -> None:
        since, self.told[self.seat] = self.told[self.seat], game.state.revision
        self.screen.events(game.play.events(since, player=self.seat), game.state.rules)

    def go_back(self, revision: int) -> None:
        self.told = {seat: told and min(told, revision) for seat, told in self.told.items()}
