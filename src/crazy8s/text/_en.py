"""The English phrases. Those for cards and refusals are the engine's own.

The keys are public: add to them, and never change what one means.
"""

from .._words import english

PHRASES = english.PHRASES | {
    "sentence.separator": " ",
    "count.move": "{number} moves",
    "count.move.1": "1 move",
    "seat": "Player {number}",
    "level": "Level {number}",
    "place": "{number}th",
    "place.1": "1st",
    "place.2": "2nd",
    "place.3": "3rd",
    "any_wild": "a wild",
    "choice": "{label}",
    "picture.back": "a card, face down",
    "picture.table": "Crazy 8s, with {card} on the discard pile",
    # Moves. A placeholder called text is the line so far.
    "move.play": "Play {card}",
    "move.play.call": "Play {card} and call {suit}",
    "move.draw": "Draw",
    "move.pass": "Pass",
    "move.resign": "Resign",
    "move.catch": "Catch",
    "move.announce": 'Say "last card"',
    "play.swap": "{text}, swapping hands with {name}",
    "play.choice": "{text}, choosing {choice}",
    "play.more": "{text}, with more to come",
    "play.announce": '{text}, saying "last card"',
    # Events are in the past tense, so that they read well with any name, "You" included.
    "event.dealt": "Each player was dealt {cards}",
    "event.buried": "{Card} may not start the pile, and went back into the draw pile",
    "event.buried.wild": "{Card} is wild, and went back into the draw pile",
    "event.turned_up": "{Card} started the discard pile",
    "event.played": "{name} played {card}",
    "event.played.call": "{name} played {card} and called {suit}",
    "event.drew": "{name} drew a card",
    "event.reshuffled": "The discards were shuffled into a new draw pile of {cards}",
    "event.passed": "{name} passed",
    "event.resigned": "{name} left the game",
    "event.reversed.clockwise": "Play now goes clockwise",
    "event.reversed.anticlockwise": "Play now goes anticlockwise",
    "event.skipped": "{name} lost a turn",
    "event.turn_began": "{name} to play",
    "event.turn_began.plays": "{name} to play, with {cards} to discard",
    "event.turn_began.draws": "{name} to play, with {cards} to draw",
    "event.turn_began.skip": "{name} to answer the skip, or lose the turn",
    "event.announced": '{name} said "last card"',
    "event.forgot": '{name} did not say "last card"',
    "event.caught": '{name} caught {target} not saying "last card"',
    "event.hands_moved": "The hands moved {moves}",
    "event.hands_moved.one": "from {giver} to {taker}",
    "event.hands_moved.swap": "{names} swapped hands",
    "event.cancelled": "The penalty of {cards} was cancelled",
    "event.extra_turn": "{name} got another turn",
    "event.counted_down": "{name} ran out of cards, and went down to level {level}",
    "event.counted_down.last": "{name} ran out of cards at the last level",
    "event.went_out": "{name} went out in {place} place",
    "event.noted": "House rule: {note} is now {value}",
    "event.noted.removed": "House rule: {note} no longer applies",
    "ending.went_out": "{names} went out and won",
    "ending.went_out.play_on": "{names} went out first and won",
    "ending.last_seated": "{names} won: everyone else left",
    "ending.blocked": "Everyone passed, and {names} won with the fewest cards",
    "ending.blocked.countdown": "Everyone passed, and {names} won by being nearest to the finish",
    "ending.blocked.play_on": "Everyone still playing passed, and {names} won",
    "ending.move_limit": "The move limit was reached, and {names} won with the fewest cards",
    "ending.move_limit.countdown": (
        "The move limit was reached, and {names} won by being nearest to the finish"
    ),
    "ending.move_limit.play_on": "The move limit was reached, and {names} won",
    # What the viewer is to do
    "view.play": "Play {card}",
    "view.play.two": "Discard two cards",
    "view.play.second": "Discard one more card",
    "view.play.drawn": "Play {card}, which you just drew",
    "view.or_draw": "{text}, or draw",
    "view.or_pass": "{text}, or pass",
    "view.draw": "Draw: you have no card that you may play",
    "view.draw.pair": "Draw until you can play two in a row",
    "view.draw.one_by_one": "Draw until you can play: you have two cards to discard",
    "view.draw.second": "Draw until you can discard one more card",
    "view.pass": "Pass: you can neither play nor draw",
    "view.penalty.pass": "Pass, since there is nothing to draw",
    "view.skip": "Hand the skip on with {card}, or pass and lose your turn",
    "view.skip.pass": "Pass: you are being skipped",
    "view.more": "Play another {rank}, as you said you would",
    "view.more.pass": "Pass: you have no other {rank} that you may play",
    "view.exposed": 'Say "last card" before you are caught. {text}',
    "view.catch": '{text}. You may catch {name}, who did not say "last card"',
    "view.gone_out": "You went out in {place} place. {text}",
    "view.resigned": "You have left the game. {text}",
    # Hints
    "advice": "{move}: this {reason}",
    "advice.wins": "wins the game",
    "advice.goes_out": "plays your last card, so you get a place",
    "advice.counts_down": "empties your hand, so you go down a level",
    "advice.loses": "ends the game, and somebody else wins",
    "advice.catches": 'catches a player who forgot to say "last card"',
    "advice.announces": 'says "last card", so you are safe from the penalty',
    "advice.forgets": 'forgets to say "last card", which can cost you cards',
    "advice.cannot_play": "is your move when you have no card to play",
    "advice.keeps_cards": "saves your cards for later",
    "advice.empties_hand": "lets you play all your cards before anyone else has a turn",
    "advice.only_move": "is the only move you have",
    "advice.avoids_penalty": "saves you from drawing the penalty",
    "advice.avoids_skip": "passes the skip on to the next player",
    "advice.takes_shorter_hand": "gets you a hand with fewer cards",
    "advice.plays_another": "lets you play another card straight away",
    "advice.makes_draw": "gives another player cards to draw",
    "advice.skips": "puts a skip on another player",
    "advice.makes_play_two": "makes the next player find two cards to play",
    "advice.calls_longest_suit": "calls the {suit} you have most of",
    "advice.keeps_wild": "keeps your {wild} for later",
    "advice.leaves_one_suit": "leaves you with one {suit}",
    "advice.sheds_suit": "gets rid of your last card of that {suit}",
    "advice.plays_longest_suit": "uses the {suit} you have most of",
    "advice.sheds_card": "gets rid of a card",
    # How to play
    "term.colour": "colour",
    "term.suit": "suit",
    "term.number": "number",
    "term.rank": "rank",
    "term.wild": "wild card",
    "rules.except": "{text} (but not {card})",
    "rules.deck": "The deck has {cards}, in {suits}.",
    "rules.deck.leaflet": "The deck has {cards}, in {suits}.",
    "rules.deal": "With {players} players, each gets {cards}.",
    "rules.turn": "On your turn, discard a card that shares the top card's {suit} or {rank}.",
    "rules.goal": "The first to empty their hand wins.",
    "rules.goal.countdown": (
        "Everyone starts at level {level}. Whoever empties their hand goes down a level, and draws "
        "as many cards as their new level. The first to empty their hand at level 1 wins."
    ),
    "rules.play_on": "The others play on for places, until one is left.",
    "rules.must_play": "If you can play, you must; if you cannot, draw.",
    "rules.may_draw": "If you cannot play, or prefer not to, draw.",
    "rules.draw_ends_turn.on_match": (
        "Draw one card at a time. When one matches, keep it: your turn is over."
    ),
    "rules.draw_ends_turn.never": (
        "Draw one card at a time. What you draw can be played at once, if it fits."
    ),
    "rules.draw_ends_turn.always": "Draw just one card, and your turn is over.",
    "rules.drawn_wild.must_play": "If you draw a wild and may play it, do so at once.",
    "rules.drawn_wild.may_draw": "Drawing a wild does not end your turn.",
    "rules.drawn_card_only": "After drawing, you may play only the card that you drew last.",
    "rules.draw_limit.must_play": (
        "You may draw at most {cards} in a turn; then play if you can, or else pass."
    ),
    "rules.draw_limit.may_draw": "You may draw at most {cards} in a turn; then play or pass.",
    "rules.draw_limit.penalties": "Cards drawn as a penalty do not count.",
    "rules.wild": "{Card} is wild: whoever plays it calls the {suit} to follow.",
    "rules.wild.countdown": (
        "A card whose {rank} is your level is wild for you: when you play it, call the {suit} to "
        "follow."
    ),
    "rules.wild_play.any_time": "You may play it on any card.",
    "rules.wild_play.strict": "You may play it only when nothing else in your hand matches.",
    "rules.wild_play.last_resort": (
        "You may play it only when nothing else in your hand matches, or on another wild."
    ),
    "rules.wild_play.must_match": (
        "You may play it only if it has the {suit} to follow, or the top card's {rank}."
    ),
    "rules.wild_answers": "As an answer to a penalty or a skip, it need not wait.",
    "rules.not_on_wild": "But it may never go on another wild.",
    "rules.effect.skip": "{Card} costs the next player their turn.",
    "rules.effect.play_two": "{Card} makes the next player discard two cards.",
    "rules.effect.reverse": "{Card} reverses the direction of play.",
    "rules.effect.play_again": "{Card} gives you another turn.",
    "rules.effect.swap_hands": (
        "{Card} makes you swap hands with a player of your choice, unless it is your last card."
    ),
    "rules.effect.rotate_hands": "{Card} makes everyone hand all their cards to the next player.",
    "rules.effect.all_draw": "{Card} makes every other player draw a card.",
    "rules.effect.cancel": (
        "{Card} cancels a penalty: play it instead of drawing, whatever its {suit}."
    ),
    "rules.play_two_mode.pair": (
        "They draw until they can play two in a row, then play both. If they can draw no more, "
        "they play what they can."
    ),
    "rules.play_two_mode.one_by_one": "They play one at a time, drawing when they need to.",
    "rules.play_two.drawing": "Their drawing neither ends that turn nor limits what they play.",
    "rules.reverse_skips": "With two players, it also costs the other their turn.",
    "rules.answer_skips": "They may instead play a skip card that fits, and hand the skip on.",
    "rules.penalty.ends_turn": "{Card} makes the next player draw {cards} and lose their turn.",
    "rules.penalty.then_play": "{Card} makes the next player draw {cards} before their turn.",
    "rules.stack_draws": "They may instead play {card}, and pass the total on.",
    "rules.final_penalty": "If a penalty card ends the game, the next player still draws.",
    "rules.several": (
        'You may play several cards of one {rank} in a turn: say "more" with each but the last.'
    ),
    "rules.several.wild": "You may not say it with a wild.",
    "rules.several.choice": "You may not say it with a card that asks for a choice.",
    "rules.several.skips": "Each skip among them skips one more player, up to all the others.",
    "rules.several.penalties": "Their penalties add up.",
    "rules.last_card": 'When you play your last card but one, say "last card", or draw {cards}.',
    "rules.last_card.catch": (
        'When you play your last card but one, say "last card". If you forget, any other player '
        "may catch you, and you draw {cards}. You are safe once you have said it, or once anyone "
        "plays, draws or passes."
    ),
    "rules.last_card.hand_moves": "There is no need if that card gives your hand away.",
    "rules.no_finish_on": "You may not play {card} when it is the only card in your hand.",
    "rules.starter.not_wild": "A wild never starts the discard pile.",
    "rules.starter.plain": "A card with an effect or a penalty never starts the discard pile.",
    "rules.starter.any": "A wild that starts the discard pile counts as an ordinary card there.",
    "rules.starter_acts": "If {card} is turned up at the start, it has its effect.",
    "rules.empty_pile.reshuffle": "When the draw pile runs out, the discards become a new one.",
    "rules.empty_pile.pass": "When the draw pile runs out, pass instead of drawing.",
    "rules.ending": (
        "If everyone passes with nothing to draw, or after {moves}, the fewest cards win."
    ),
    "rules.ending.countdown": (
        "If everyone passes with nothing to draw, or after {moves}, the lowest level wins, and the "
        "fewest cards break a tie."
    ),
    "rules.ending.play_on": "But once somebody has gone out, the first to do so is the winner.",
    "rules.house_rule": "House rule: {text}",
    # What people type, with | between the ways to say one thing
    "typed.draw": "draw|draw card|draw a card|draw cards|draw one|pick up|take|take a card",
    "typed.pass": "pass|pass turn|end turn",
    "typed.resign": "resign",
    "typed.catch": "catch|caught you",
    "typed.announce": "announce|last card|last|say last card|saying last card",
    "typed.more": "more|and more|with more to come",
    "typed.choice": "choice|choose|choosing",
    "typed.swap": "swap|with|swap with|swap hands with|swapping hands with",
    "typed.play": "play|the|play the",
    "typed.of": "of",
    "typed.call": "call|calling|and call|and calling|to|change to|for",
    "typed.numbers": "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen",
    "typed.french_rank.1": "a",
    "typed.french_rank.10": "t",
    "typed.french_rank.11": "j",
    "typed.french_rank.12": "q",
    "typed.french_rank.13": "k",
    "typed.suit.clubs": "♣|♧",
    "typed.suit.diamonds": "♦|♢",
    "typed.suit.hearts": "♥|♡|❤",
    "typed.suit.spades": "♠|♤",
    "typed.joker.red": "red",
    "typed.joker.black": "black",
    "error.too_long": "a typed move has at most {number} characters",
    "error.not_a_move": (
        "{typed} is not a move: type a suit and a rank, such as '{card}', and after a wild the "
        "suit to call; or draw, pass or resign"
    ),
    "error.ambiguous": "{typed} could be {meanings}",
    "error.ambiguous.call": "{card} calling {suit}",
    "error.ambiguous.others": "more",
    "error.no_such_card": "there is no {card} in this deck",
}
