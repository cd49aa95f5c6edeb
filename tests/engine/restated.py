"""The "Legal moves" section of docs/rules.md as slow, literal code, to check the engine against."""

from crazy8s import Draw, Pass, Play


def matches(rules, card, top, suit):
    return card.rank not in rules.wild_ranks and (card.suit == suit or card.rank == top.rank)


def plays(rules, hand, top, suit):
    nothing_matches = not any(matches(rules, card, top, suit) for card in hand)
    wilds_allowed = {
        "any_time": True,
        "strict": nothing_matches,
        "last_resort": nothing_matches or top.rank in rules.wild_ranks,
    }[rules.wild_play]
    found = []
    for card in dict.fromkeys(hand):
        if matches(rules, card, top, suit):
            found.append(Play(card))
        elif card.rank in rules.wild_ranks and wilds_allowed:
            found += [Play(card, call) for call in rules.deck.suits]
    return found


def moves_by_the_book(state):
    if state.outcome:
        return []
    rules, turn, hand = state.rules, state.turn, state.hands[state.current_player]
    available = state.draw_pile or (rules.empty_pile == "reshuffle" and state.discard_pile[1:])
    can_draw = available and (rules.draw_limit is None or turn.cards_drawn < rules.draw_limit)
    found = plays(rules, hand, state.top_card, state.suit_to_follow)

    if turn.draws_owed:
        penalties = rules.draw_penalties if rules.stack_draws else {}
        found = [play for play in found if play.card in penalties or play.card.rank in penalties]
        return [*found, Draw() if available else Pass()]

    def has_a_second(play):
        rest = list(hand)
        rest.remove(play.card)
        return plays(rules, rest, play.card, play.call or play.card.suit)

    if turn.plays_owed == 2 and rules.play_two_mode == "pair":
        pairs = list(filter(has_a_second, found))
        found = pairs if pairs or can_draw else found
    if not found or not rules.must_play:
        found.append(Draw() if can_draw else Pass())
    return found
