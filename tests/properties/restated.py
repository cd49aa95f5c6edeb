"""The rules of docs/rules.md as slow, literal code on plain lists, to check the engine against.

It shares only the shuffle and its keys with the engine. A `Book` is also what house rules and
hosts are shown, in place of a `Situation`, a `Table` or a `Referee`.
"""

import copy

import attrs

from crazy8s import Act, Announce, Catch, Draw, Ending, HouseRule, Outcome, Pass, Play, Resign, Turn
from crazy8s._base.shuffle import derive, shuffled
from crazy8s._game.state import parts_of
from crazy8s.scoring import RoundResult


def moves_by_the_book(state, seat=None):
    """List a seat's moves; by default those of the player on turn."""
    return Book(state).moves(state.current_player if seat is None else seat)


def parts_by_the_book(state, do):
    """Give all the parts of the state that follows, once `do(book)` has made its change."""
    book = Book(state)
    book.moves_made += 1
    book.revision += 1
    do(book)
    book.settle()
    return comparable({name: tidy(getattr(book, name)) for name in parts_of(state)})


def result_by_the_book(state, hands, scoring):
    """Score a finished round, given each seat's last cards."""
    book, outcome = Book(state), state.outcome

    def worth(card):
        usual = 50 if card.rank in state.rules.wild_ranks else min(card.rank, 10)
        return scoring.points.get(card, scoring.points.get(card.rank, usual))

    held = [sum(map(worth, hand)) for hand in hands]
    nobody_won = outcome.ending in (Ending.BLOCKED, Ending.MOVE_LIMIT, Ending.STOPPED)
    if scoring.blocked == "points" and nobody_won and not state.finished:
        least = min(held[seat] for seat in book.playing)
        fewest = tuple(seat for seat in book.playing if held[seat] == least)
        outcome = book.with_winners(attrs.evolve(outcome, winners=fewest))
    winners = outcome.winners
    gains = [0 if seat in winners else points for seat, points in enumerate(held)]
    if scoring.style == "collect":
        gains = [sum(gains) if seat in winners else 0 for seat in range(len(held))]
    result = RoundResult(hands=hands, gains=tuple(gains), winners=winners)
    for rule in book.house_rules:
        result = attrs.evolve(result, gains=tuple(rule.score_round(book.seen_by(None), result)))
    return result


def comparable(parts):
    """Leave out what cannot matter: turns to be missed by seats that are no longer playing."""
    gone, turn = parts["resigned"] + parts["finished"], parts["turn"]
    to_miss = tuple(seat for seat in turn.turns_to_miss if seat not in gone)
    return parts | {"turn": attrs.evolve(turn, turns_to_miss=to_miss)}


def tidy(part):
    return tuple(map(tidy, part)) if isinstance(part, list) else part


def unless_decided(verb):
    return lambda book, *args, **kwargs: None if book.decided() else verb(book, *args, **kwargs)


class Book:
    def __init__(self, state):
        for name, part in parts_of(state).items():
            name = "public_notes" if name == "notes" else name
            setattr(self, name, list(part) if isinstance(part, tuple) else part)
        self.hands = [list(hand) for hand in state.hands]
        self.public_notes, self.secret_notes = dict(state.notes), dict(state.secret_notes)
        self.house_rules = sorted(state.rules.house_rules, key=lambda rule: rule.run_order)
        self.running = None  # the rule that has been given the table
        self.viewer, self.jumping = "the player on turn", []
        self.ends, self.timed_out, self.next, self.draws = False, False, None, []
        self.stopped = False
        self.owner = None  # the rule whose act is being made
        self.excused = None  # whether the player need not say "last card", once that is known

    def set_turn(self, **changes):
        self.turn = attrs.evolve(self.turn, **changes)

    # What can be seen

    player = property(lambda self: self.current_player)
    seat = property(lambda self: self.player if isinstance(self.viewer, str) else self.viewer)
    hand = property(lambda self: [] if self.seat is None else self.hands[self.seat])
    hand_counts = property(lambda self: tuple(map(len, self.hands)))
    top_card = property(lambda self: self.discard_pile[-1])
    suit_to_follow = property(lambda self: self.called_suit or self.top_card.suit)

    @property
    def notes(self):
        return self.public_notes | (self.secret_notes if self.running else {})

    @property
    def next_player(self):
        return self.seat_after(self.goes_on_after()) if self.aimed_at() is None else self.aimed_at()

    def goes_on_after(self):
        seat = self.turn.aimed_by
        return self.player if seat is None or self.seat_after(seat) == self.player else seat

    def aimed_at(self):
        seat = self.turn.aimed_at
        return seat if seat in self.others() else None

    def seen_by(self, seat, plays=()):
        at = copy.copy(self)
        at.viewer, at.playable = seat, lambda: list(dict.fromkeys(play.card for play in plays))
        at.drawn_card = self.drawn_card if seat == self.player else None
        return at

    @property
    def playing(self):
        gone = self.resigned + self.finished
        return [seat for seat in range(len(self.hands)) if seat not in gone]

    def round_from(self, seat, way=1):
        """List those still playing as the turn would reach them, from a seat round to it."""
        seats = len(self.hands)
        ring = [(seat + way * self.direction * n) % seats for n in range(1, seats + 1)]
        return [other for other in ring if other in self.playing]

    def seat_after(self, seat, steps=1):
        for _ in range(abs(steps)):
            seat = self.round_from(seat, 1 if steps > 0 else -1)[0]
        return seat

    def others(self):
        return [seat for seat in self.round_from(self.player) if seat != self.player]

    def is_wild(self, card):
        if self.rules.countdown:
            return card.rank == self.levels[self.seat]
        return card.rank in self.rules.wild_ranks

    def action(self, card):
        """Give an effect's name, a penalty's size, or None."""
        actions = {**self.rules.effects, **self.rules.draw_penalties}
        return actions.get(card, actions.get(card.rank))

    def is_penalty(self, card):
        return isinstance(self.action(card), int)

    def available(self):
        return self.draw_pile or (self.rules.empty_pile == "reshuffle" and self.discard_pile[1:])

    def can_draw(self):
        limit = self.rules.draw_limit
        return self.available() and (limit is None or self.turn.cards_drawn < limit)

    def began_owing_two(self):
        return self.turn.plays_owed + self.turn.cards_played > 1

    # Which cards may be played

    def fits(self, card):
        suit, rank = card.suit == self.suit_to_follow, card.rank == self.top_card.rank
        if self.is_wild(card):
            fits = self.rules.wild_play != "must_match" or suit or rank
        else:
            fits = suit or (rank and self.called_suit is None)
        return fits or any(rule.allows(self, card) for rule in self.house_rules)

    def is_candidate(self, card):
        same_rank = card.rank == self.top_card.rank
        if card in self.jumping:
            return True
        if self.turn.more:
            return same_rank
        if self.turn.facing_skip:
            return self.action(card) == "skip" and self.fits(card)
        if self.turn.draws_owed:
            named = {"match": self.fits(card), "rank": same_rank, "any": True}[self.rules.stack_on]
            stacks = self.rules.stack_draws and self.is_penalty(card) and named
            answers = any(rule.answers(self, card) for rule in self.house_rules)
            return stacks or answers or self.action(card) == "cancel"
        return self.fits(card) and self.drawn_card in (None, card)

    def choices(self, card):
        if len(self.hand) == 1:
            return []
        if self.action(card) == "swap_hands":
            return sorted(self.others())
        offers = [rule.choices(self, card) for rule in self.house_rules]
        return sorted(set(next(filter(None, offers), [])))

    def is_struck_out(self, play):
        rules, card = self.rules, play.card
        return (
            (not rules.wild_on_wild and self.is_wild(card) and self.called_suit is not None)
            or (len(self.hand) == 1 and {card, card.rank} & set(rules.no_finish_on))
            or any(rule.forbids(self, play) for rule in self.house_rules)
        )

    def plays(self):
        rules, turn = self.rules, self.turn
        plays = [
            Play(card, call, choice=choice)
            for card in dict.fromkeys(self.hand)
            if self.is_candidate(card)
            for call in (
                (rules.callable_suits or rules.deck.suits) if self.is_wild(card) else [None]
            )
            for choice in self.choices(card) or [None]
        ]
        plays = [play for play in plays if not self.is_struck_out(play)]

        ordinary = not (turn.more or turn.facing_skip or turn.draws_owed)
        last_resort = rules.wild_play == "last_resort" and self.called_suit is None
        if ordinary and (rules.wild_play == "strict" or last_resort):
            plays = [play for play in plays if not self.is_wild(play.card)] or plays

        if turn.plays_owed == 2 and rules.play_two_mode == "pair":
            pairs = list(filter(self.could_be_followed, plays))
            plays = pairs if pairs or self.can_draw() else plays
        return plays

    def could_be_followed(self, play):
        ahead = copy.copy(self)
        ahead.hands, ahead.jumping = [list(hand) for hand in self.hands], []
        ahead.put_on_pile(play)
        return ahead.plays()

    def may_say_more(self, play):
        bare = play == Play(play.card)
        return self.rules.several and bare and self.could_be_followed(Play(play.card, more=True))

    def may_announce(self, play):
        keeps_hand = self.action(play.card) not in ("swap_hands", "rotate_hands")
        return self.rules.last_card_penalty and len(self.hand) == 2 and keeps_hand

    def moves(self, seat):
        if self.outcome or seat not in self.playing:
            return []
        said = [Announce() if seat == exposed else Catch() for exposed in self.exposed]
        owed_to = self.turn.act_owed_to
        if owed_to and seat == self.player:
            rules = [rule for rule in self.house_rules if rule.name == owed_to]
            acts = [act for rule in rules for act in rule.offers(self.seen_by(seat))]
            return said + (list(dict.fromkeys(acts)) or [Pass()])
        plays = self.plays_as_said() if seat == self.player else self.plays_out_of_turn(seat)
        at, rules = self.seen_by(seat, plays), self.house_rules
        acts = list(dict.fromkeys(act for rule in rules for act in rule.offers(at)))
        if seat != self.player:
            return said + acts + plays
        if any((plays or list(rule.offers(at))) and rule.insists(at) for rule in rules):
            return said + acts + plays
        return said + acts + plays + self.besides(plays)

    def plays_as_said(self):
        return [
            attrs.evolve(play, more=more, announce=announce)
            for play in self.plays()
            for more in ([True, False] if self.may_say_more(play) else [False])
            for announce in ([True, False] if self.may_announce(play) else [False])
        ]

    def plays_out_of_turn(self, seat):
        if self.turn.act_owed_to:
            return []
        at, ahead, rules = self.seen_by(seat), copy.copy(self), self.house_rules
        ahead.jumping = [card for card in at.hand if any(r.jumps_in(at, card) for r in rules)]
        ahead.seize_turn(seat)
        return ahead.jumping and [p for p in ahead.plays_as_said() if p.card in ahead.jumping]

    def besides(self, plays):
        if self.turn.more:
            return [] if plays else [Pass()]
        if self.turn.facing_skip:
            return [Pass()]
        if self.turn.draws_owed:
            return [Draw() if self.available() else Pass()]
        if plays and self.rules.must_play:
            return []
        return [Draw() if self.can_draw() else Pass()]

    # The verbs

    def decided(self):
        emptied = any(not self.hands[seat] for seat in self.playing)
        return self.stopped or len(self.playing) == 1 or emptied

    @property
    def turn_over(self):
        ends = self.next in self.playing or (self.ends and not self.turn.act_owed_to)
        return ends or self.timed_out or self.player not in self.playing or self.decided()

    def hand_of(self, seat):
        return tuple(self.hands[seat])

    def drawn(self, seat):
        return tuple(card for drawer, card in self.draws if drawer == seat)

    def take_cards(self, seat, count):
        cards = []
        while len(cards) < count and self.available():
            if not self.draw_pile:
                pile, self.shuffle_key = shuffled(self.discard_pile[:-1], self.shuffle_key)
                self.draw_pile, self.discard_pile = list(pile), [self.top_card]
            cards.append(self.draw_pile.pop(0))
            self.draws.append((seat, cards[-1]))
            self.set_hand(seat, [*self.hands[seat], cards[-1]])
        return tuple(cards)

    def draw(self, seat, count):
        cards = self.take_cards(seat, count) if seat in self.playing and not self.decided() else ()
        if cards:
            self.set_turn(idle_passes=0)
        return cards

    def change_hand(self, seat, cards, lost_one=True):
        self.set_hand(seat, cards)
        self.set_turn(idle_passes=0)
        if lost_one and seat == self.player and self.drawn_card is not None:
            self.ends, self.drawn_card = True, None

    def without(self, seat, card):
        cards = list(self.hands[seat])
        cards.remove(card)
        return cards

    @unless_decided
    def discard(self, seat, card):
        if seat in self.playing:
            self.called_suit = self.suit_to_follow if self.seen_by(seat).is_wild(card) else None
            self.discard_pile = [*self.discard_pile, card]
            self.change_hand(seat, self.without(seat, card))
            self.go_out_if_empty(seat)

    @unless_decided
    def give(self, giver, taker, card):
        if giver != taker and {giver, taker} <= set(self.playing) and self.hands[giver] != [card]:
            self.change_hand(giver, self.without(giver, card))
            self.change_hand(taker, [*self.hands[taker], card], lost_one=False)
            return True
        return False

    @unless_decided
    def remove(self, seat):
        if seat in self.playing:
            self.resign(seat)

    def end_turn(self, next=None):
        self.ends, self.next = True, next
        self.set_turn(act_owed_to=None)

    @unless_decided
    def end_game(self):
        self.stopped = True

    def roll(self, n):
        luck, self.shuffle_key = (derive(self.shuffle_key, use) for use in ("roll", "next"))
        return int.from_bytes(luck, "big") % n

    def add_seat(self, count):
        self.hands.append([])
        self.levels += self.rules.wild_ranks if self.rules.countdown else []
        self.take_cards(len(self.hands) - 1, count)
        self.set_turn(idle_passes=0)

    @unless_decided
    def stack(self, cards):
        for card in cards:
            self.draw_pile.remove(card)
        self.draw_pile[:0] = cards

    def set_hand(self, seat, cards):
        self.hands[seat] = sorted(cards, key=self.rules.deck.cards.index)
        self.exposed = [other for other in self.exposed if other != seat]

    @unless_decided
    def add_penalty(self, count):
        self.set_turn(draws_due=self.turn.draws_due + count)

    @unless_decided
    def skip_next(self):
        skips = 1
        if self.rules.several and not self.rules.answer_skips:
            skips = min(self.turn.skip_next + self.turn.extra_skips + 1, len(self.others()))
        self.set_turn(skip_next=True, extra_skips=skips - 1)

    @unless_decided
    def reverse(self):
        self.direction *= -1
        if self.rules.reverse_skips and len(self.playing) == 2:
            self.skip_next()

    @unless_decided
    def play_again(self):
        if self.player in self.playing:
            self.set_turn(play_again=True)

    @unless_decided
    def move_hands(self, moves):
        held = list(self.hands)
        for giver, taker in moves.items():
            if giver != taker:
                self.change_hand(taker, held[giver])

    @unless_decided
    def aim_penalty(self, seat):
        self.set_turn(aimed_at=seat)

    @unless_decided
    def require_act(self):
        if self.player in self.playing:
            self.set_turn(act_owed_to=self.running.name)

    @unless_decided
    def miss_turns(self, seat, count):
        if seat in self.playing:
            self.set_turn(turns_to_miss=tuple(sorted([*self.turn.turns_to_miss, *[seat] * count])))

    @unless_decided
    def note(self, key, value, secret=False):
        self.public_notes.pop(key, None)
        self.secret_notes.pop(key, None)
        if value is not None:
            (self.secret_notes if secret else self.public_notes)[key] = value

    def report(self, name, player, target=None, count=None):
        """It changes nothing but the events."""

    # What moves do. Those of the turn return whether it ends.

    def make(self, seat, move):
        match move:
            case Play():
                if self.excused is None:
                    self.excused = len(self.hands[seat]) == 2 and self.would_go_out(seat, move)
                self.run_hook("before_play", seat, move)
                if seat != self.player:
                    self.seize_turn(seat)
                self.ends = self.play(move)
            case Draw():
                self.ends = self.draw_on_turn()
            case Pass():
                self.ends = self.pass_()
            case Resign():
                self.resign(seat)
            case Catch():
                self.take_cards(self.exposed.pop(), self.rules.last_card_penalty)
            case Announce():
                self.exposed = []
            case Act():
                self.owner = self.first_to_offer(seat, move)
                if self.turn.act_owed_to and seat == self.player:
                    self.ends = not self.turn.plays_owed
                    self.set_turn(act_owed_to=None)
        self.run_hooks(seat, move)

    def would_go_out(self, seat, play):
        """Tell whether a rule would empty the player's hand, if they were not fined first."""
        ahead = copy.deepcopy(self)
        ahead.excused = True
        ahead.make(seat, play)
        counted_down = ahead.levels != self.levels and ahead.levels[seat] < self.levels[seat]
        return counted_down or not (ahead.hands[seat] or seat in ahead.resigned)

    def first_to_offer(self, seat, act):
        before, owed_to = copy.copy(self), seat == self.player and self.turn.act_owed_to
        before.moves_made -= 1
        if owed_to:
            rules, plays = [rule for rule in self.house_rules if rule.name == owed_to], []
        else:
            rules = self.house_rules
            plays = before.plays() if seat == self.player else before.plays_out_of_turn(seat)
        return next(rule for rule in rules if act in rule.offers(before.seen_by(seat, plays)))

    def as_seen_by(self, rule, argument):
        has_offers = type(rule).offers is not HouseRule.offers
        if isinstance(argument, Act) and has_offers and rule is not self.owner:
            return attrs.evolve(argument, name=f"{self.owner.name}: {argument.name}")
        return argument

    def time_out(self):
        turn, player = self.turn, self.player
        if turn.draws_owed:
            if self.take_cards(player, turn.draws_owed):
                self.set_turn(draws_owed=0)
        elif not (turn.facing_skip or turn.cards_drawn or turn.more):
            self.take_cards(player, 1)
        if not self.draws:
            self.pass_()
        self.exposed, self.timed_out = [], True
        self.run_hooks(player, Draw() if self.draws else Pass())
        self.set_turn(play_again=False, act_owed_to=None)

    def intervene(self, calls):
        for verb, arguments in calls:
            getattr(self, verb)(*arguments)

    def run_hooks(self, seat, move):
        if isinstance(move, Play):
            self.run_hook("after_play", move)
        self.run_hook("after_move", seat, move)

    def run_hook(self, hook, *arguments):
        for rule in self.house_rules:
            self.running = rule
            if not self.decided():
                getattr(rule, hook)(self, *[self.as_seen_by(rule, each) for each in arguments])
        self.running = None

    def settle(self):
        if outcome := self.result():
            self.turn, self.exposed, self.drawn_card = Turn(plays_owed=0), [], None
            self.outcome = self.with_winners(outcome)
        elif self.turn_over:
            self.next_turn()
        elif self.ends:  # but an act is owed first
            self.drawn_card = None
            self.set_turn(plays_owed=0, draws_owed=0, facing_skip=False, more=False)

    def with_winners(self, outcome):
        for rule in self.house_rules:
            winners = sorted(set(rule.who_wins(self.seen_by(None), outcome)))
            outcome = attrs.evolve(outcome, winners=tuple(winners))
        return outcome

    def seize_turn(self, seat):
        self.current_player, self.drawn_card = seat, None
        self.set_turn(plays_owed=1, cards_played=0, cards_drawn=0, more=False, play_again=False)
        self.set_turn(aimed_by=None)

    def go_out_if_empty(self, seat):
        if not self.hands[seat] and self.rules.countdown:
            self.levels[seat] -= 1
            self.take_cards(seat, self.levels[seat])
        if not self.hands[seat]:
            self.finished += [seat] if self.rules.play_on else []
            if self.decided():
                self.current_player = seat

    def put_on_pile(self, play):
        turn = self.turn
        passes_on = turn.draws_owed and self.action(play.card) != "cancel"
        self.hand.remove(play.card)
        self.discard_pile = [*self.discard_pile, play.card]
        self.called_suit, self.drawn_card, self.exposed = play.call, None, []
        self.set_turn(
            plays_owed=turn.plays_owed - (not play.more),
            cards_played=turn.cards_played + 1,
            draws_owed=0,
            draws_due=turn.draws_due + turn.draws_owed,
            facing_skip=False,
            more=play.more,
            aimed_by=None if passes_on else turn.aimed_by,
            idle_passes=0,
        )

    def play(self, play):
        rules, player = self.rules, self.player
        forgot = self.may_announce(play) and not (play.announce or self.excused)
        self.put_on_pile(play)

        if forgot and rules.last_card_catch:
            self.exposed = [player]
        elif forgot:
            self.take_cards(player, rules.last_card_penalty)

        self.go_out_if_empty(player)
        if not self.decided():
            self.act(play)
        elif rules.final_penalty and (self.is_penalty(play.card) or self.aimed_at() is not None):
            own = self.action(play.card) if self.is_penalty(play.card) else 0
            self.take_cards(self.next_player, self.turn.draws_due + own)
        return not (play.more or self.turn.plays_owed)

    def act(self, play):
        match self.action(play.card):
            case int(count):
                self.add_penalty(count)
            case "skip":
                self.skip_next()
            case "play_two":
                self.set_turn(next_plays_two=True)
            case "reverse":
                self.reverse()
            case "play_again":
                self.play_again()
            case "swap_hands":
                if play.choice is not None:
                    self.move_hands({self.player: play.choice, play.choice: self.player})
            case "rotate_hands":
                self.move_hands({seat: self.seat_after(seat) for seat in self.playing})
            case "all_draw":
                for seat in self.others():
                    self.draw(seat, 1)
            case "cancel":
                self.set_turn(draws_due=0)
            case unknown:
                assert unknown is None, f"restate the effect {unknown} here"

    def draw_on_turn(self):
        self.exposed = []
        if self.turn.draws_owed:
            self.take_cards(self.player, self.turn.draws_owed)
            self.set_turn(draws_owed=0)
            return self.rules.penalty_ends_turn
        (card,) = self.take_cards(self.player, 1)
        self.set_turn(cards_drawn=self.turn.cards_drawn + 1)
        if self.began_owing_two():
            return False
        if self.rules.drawn_card_only:
            self.drawn_card = card
        matched = not self.is_wild(card) and any(play.card == card for play in self.plays())
        return {"always": True, "never": False, "on_match": matched}[self.rules.draw_ends_turn]

    def pass_(self):
        self.exposed, turn = [], self.turn
        pending = turn.draws_owed or turn.draws_due or turn.facing_skip or turn.skip_next
        if not (self.available() or turn.cards_played or pending):
            self.set_turn(idle_passes=turn.idle_passes + 1)
        self.set_turn(act_owed_to=None)
        return True

    def resign(self, seat):
        cards, self.shuffle_key = shuffled(self.hands[seat], self.shuffle_key)
        self.draw_pile += cards
        self.set_hand(seat, [])
        self.resigned = sorted([*self.resigned, seat])
        self.set_turn(idle_passes=0)

    def next_turn(self):
        turn, last, aimed_at = self.turn, self.goes_on_after(), self.aimed_at()
        self.turn = Turn(idle_passes=turn.idle_passes, turns_to_miss=turn.turns_to_miss)
        self.drawn_card = None
        skips = min(turn.skip_next + turn.extra_skips, len(self.others()))
        if self.next in self.playing:
            self.begin_turn(self.next, turn.draws_due, turn.next_plays_two)
        elif turn.play_again and self.player in self.playing:
            waiting = ("skip_next", "extra_skips", "next_plays_two", "draws_due", "aimed_at")
            self.set_turn(**{name: getattr(turn, name) for name in (*waiting, "aimed_by")})
        elif turn.draws_due and aimed_at is not None:
            self.begin_turn(aimed_at, turn.draws_due)
            if aimed_at != self.seat_after(last):
                self.set_turn(aimed_by=last, skip_next=turn.skip_next, extra_skips=turn.extra_skips)
        elif skips and self.rules.answer_skips:
            self.current_player = self.seat_after(last)
            self.set_turn(facing_skip=True, draws_due=turn.draws_due)
        else:
            seat, plays_two = self.seat_after(last, 1 + skips), turn.next_plays_two and not skips
            while seat in self.turn.turns_to_miss and not (turn.draws_due or plays_two):
                left = list(self.turn.turns_to_miss)
                left.remove(seat)
                self.set_turn(turns_to_miss=tuple(left), idle_passes=0)
                seat = self.seat_after(seat)
            self.begin_turn(seat, turn.draws_due, plays_two)

    def begin_turn(self, seat, draws, plays_two=False):
        self.current_player = seat
        self.set_turn(draws_owed=draws, plays_owed=2 if plays_two and not draws else 1)

    def result(self):
        emptied = [seat for seat in self.playing if not self.hands[seat]]
        out = self.finished + emptied
        if self.stopped:
            ending = Ending.STOPPED
        elif emptied or (out and len(self.playing) == 1):
            ending = Ending.WENT_OUT
        elif len(self.playing) == 1:
            ending = Ending.LAST_SEATED
        elif self.turn.idle_passes >= len(self.playing):
            ending = Ending.BLOCKED
        elif self.moves_made >= self.rules.max_moves:
            ending = Ending.MOVE_LIMIT
        else:
            return None
        nearest = self.playing
        for measure in filter(None, [self.levels, self.hand_counts]):
            least = min(measure[seat] for seat in nearest)
            nearest = [seat for seat in nearest if measure[seat] == least]
        return Outcome(ending=ending, winners=tuple(out[:1] or nearest))
