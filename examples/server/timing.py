"""When the server next acts in a game. Only public facts count, so a pause reveals no hand."""

from crazy8s import GameState
from crazy8s.gallery import JumpIn

from .roster import Roster

REACTION_TIME = 3  # seconds for a person to act first, in a race that a bot would always win


def bot_delay(state: GameState, roster: Roster, pause: float) -> float | None:
    """Return the seconds until the bots are asked for a move, or `None` if they cannot have one."""
    playing = {*range(state.player_count)} - {*state.resigned, *state.finished}
    may_move = playing if state.exposed or _may_jump_in(state) else {state.current_player}
    players = [roster.seats[seat] for seat in may_move]
    if state.outcome or not any(player.level for player in players):
        return None
    return pause if all(player.level for player in players) else max(pause, REACTION_TIME)


def _may_jump_in(state: GameState) -> bool:
    """Somebody may hold the top card's twin. Once a card is drawn, they have had their chance."""
    top, rules = state.top_card, state.rules
    twin_unseen = rules.deck.cards.count(top) > state.discard_pile.count(top)
    return JumpIn() in rules.house_rules and twin_unseen and not state.turn.cards_drawn


def waits_for_a_person(state: GameState, roster: Roster) -> bool:
    player = roster.seats[state.current_player]
    return bool(player.name and not player.level and not state.outcome)
