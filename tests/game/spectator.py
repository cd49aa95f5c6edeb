"""A client that is sent one view, and from then on only events."""

from types import SimpleNamespace

import crazy8s as c8


class Spectator(SimpleNamespace):
    """All that is public, but for the turn's counters and what is noted for its end."""

    def __init__(self, view):
        copied = ("rules", "called_suit", "current_player", "direction", "outcome", "exposed")
        super().__init__(
            **{name: getattr(view, name) for name in copied},
            counts=list(view.hand_counts),
            pile=view.draw_pile_count,
            discards=list(view.discard_pile),
            resigned=set(view.resigned),
            finished=list(view.finished),
            levels=list(view.levels),
            notes=dict(view.notes),
            plays_owed=view.turn.plays_owed,
            draws_owed=view.turn.draws_owed,
            facing_skip=view.turn.facing_skip,
            more=view.turn.more,
        )

    def watch(self, events):
        """Take in the events of one move."""
        if isinstance(events[0], c8.Drew | c8.Reshuffled):  # the move was a Draw
            self.exposed, self.draws_owed = (), 0
        for event in events:
            self.see(event)

    def see(self, event):
        match event:
            case c8.Played(player, card, call, more=more):
                self.counts[player] -= 1
                self.discards.append(card)
                self.called_suit, self.exposed = call, ()
                self.owe(self.plays_owed - (not more), more=more)
            case c8.Drew(player):
                self.counts[player] += 1
                self.pile -= 1
                self.hands_changed(player)
            case c8.Reshuffled(count):
                assert (self.pile, len(self.discards)) == (0, count + 1)
                self.pile, self.discards = count, self.discards[count:]
            case c8.Resigned(player):
                self.pile += self.counts[player]
                self.counts[player] = 0
                self.resigned.add(player)
                self.hands_changed(player)
            case c8.HandsMoved(givers, takers):
                before = list(self.counts)
                for giver, taker in zip(givers, takers, strict=True):
                    self.counts[taker] = before[giver]
                self.hands_changed(*givers)
            case c8.Forgot(player):
                self.exposed = (player,) if self.rules.last_card_catch else ()
            case c8.Passed() | c8.Announced() | c8.Caught():
                self.exposed = ()
            case c8.Reversed(direction):
                self.direction = direction
            case c8.CountedDown(player, level):
                self.levels[player] = level
            case c8.WentOut(player, place):
                self.finished.append(player)
                assert place == len(self.finished)
            case c8.Noted(key, None):
                del self.notes[key]
            case c8.Noted(key, value):
                self.notes[key] = value
            case c8.Skipped(player) | c8.ExtraTurn(player):
                assert self.counts[player]
            case c8.TurnBegan(player, plays_owed, draws_owed, facing_skip=facing_skip):
                self.current_player = player
                self.owe(plays_owed, draws_owed, facing_skip)
            case c8.GameEnded(outcome):
                self.outcome, self.exposed = outcome, ()
                self.owe(0)

    def owe(self, plays, draws=0, facing_skip=False, more=False):
        self.plays_owed, self.draws_owed = plays, draws
        self.facing_skip, self.more = facing_skip, more

    def hands_changed(self, *seats):
        self.exposed = tuple(seat for seat in self.exposed if seat not in seats)
