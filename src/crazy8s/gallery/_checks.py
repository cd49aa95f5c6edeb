"""What several rules ask of a rule set. Each check returns a reason for `conflicts`, or `None`."""

from crazy8s import Card, Effect, HouseRule, Rules


def listed_twice(rule: HouseRule, rules: Rules) -> str | None:
    names = [each.name for each in rules.house_rules]
    return "it is listed twice in house_rules" if names.count(rule.name) > 1 else None


def lacks_rank(rank: int, rules: Rules) -> str | None:
    ranks = {card.rank for card in rules.deck.cards}
    return None if rank in ranks else f"the deck has no rank {rank}: set another rank"


def wild_cards(rules: Rules) -> list[Card]:
    return [card for card in rules.deck.cards if card.rank in rules.wild_ranks]


def has_effect(effect: Effect, rules: Rules) -> bool:
    return effect in map(rules.effect_of, rules.deck.cards)


def is_plain(rank: int, rules: Rules) -> bool:
    """Tell whether a rank is in the deck and is free to be given an action."""
    taken = (*rules.wild_ranks, *rules.effects, *rules.draw_penalties)
    return rank not in taken and not lacks_rank(rank, rules)
