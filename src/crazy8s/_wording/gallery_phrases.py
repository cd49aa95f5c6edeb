"""The phrases of the gallery's house rules, each in English and in Chinese.

A `rule` phrase is the line in the "how to play", and may use the rule's settings. The parts `act`,
`typed`, `button`, `prompt` and `acted` word the rule's act, and `report` words its log lines.
"""

_PHRASES = {
    "jump_in.rule": (
        "If you hold a card exactly like the top card, you may jump in and play it out of turn. "
        "Play then goes on from you.",
        "手上有和最上面那張一模一樣的牌，不必等輪到你就可以搶出，再從你的下一位繼續。",
    ),
    "jump_in.report.jumped in": (
        "{name} jumped in out of turn, ahead of {target}",
        "還沒輪到 {name}，但 {name} 搶在 {target} 前面出牌",
    ),
    "partners.rule": (
        "Players who sit opposite each other are partners: if one wins, both do.",
        "坐對面的兩個人是一隊：其中一個贏了，兩個人都算贏。",
    ),
    "partners.winners": ("the partners {names}", "{names} 這一隊"),
    "play_what_you_draw.rule": (
        "If the card that you draw can be played, you must play it.",
        "抽到的牌如果能出，就一定要出。",
    ),
    "play_what_you_draw.refusal": ("Play the card that you drew", "請出剛抽到的那張牌"),
    "king_backwards.rule": (
        "The penalty for {king} goes to the previous player instead. Play then goes on from "
        "whoever played it.",
        "{king} 罰的不是下一位，而是上一位。罰完之後，從出牌的人的下一位繼續。",
    ),
    "king_backwards.report.aimed": (
        "{name} sent the penalty backwards, to {target}",
        "{name} 這張牌罰的是上一位：{target}",
    ),
    "challenge.rule": (
        "If a wild gives you a penalty, you may challenge whoever played it. If they had another "
        "card that matched the {suit}, they draw it instead. If not, you draw it and {extra} more.",
        "被萬用牌罰抽的人可以質疑。出牌的人當時如果有別的同 {suit} 的牌，就改由他抽；"
        "如果沒有，質疑的人除了罰抽，還要多抽 {extra} 張。",
    ),
    "challenge.rule.0": (
        "If a wild gives you a penalty, you may challenge whoever played it. If they had another "
        "card that matched the {suit}, they draw it instead. If not, you draw it.",
        "被萬用牌罰抽的人可以質疑。出牌的人當時如果有別的同 {suit} 的牌，就改由他抽；"
        "如果沒有，還是由質疑的人抽。",
    ),
    "challenge.act": ("Challenge", "質疑"),
    "challenge.typed": ("bluff|call bluff", "挑戰"),
    "challenge.prompt": (
        "You may challenge {name}, if you think that they had another card that matched the {suit}",
        "如果你覺得 {name} 當時有別的同 {suit} 的牌，可以質疑",
    ),
    "challenge.acted": ("{name} challenged {target}", "{name} 質疑 {target}"),
    "challenge.report.guilty": (
        "{target} won the challenge: {name} had another card that matched the {suit}, and must "
        "draw {cards}",
        "{target} 質疑成功：{name} 當時有別的同 {suit} 的牌，要抽 {cards}",
    ),
    "challenge.report.innocent": (
        "{target} lost the challenge, and must draw {cards}: {name} had no other card that "
        "matched the {suit}",
        "{target} 質疑失敗，要抽 {cards}：{name} 當時沒有別的同 {suit} 的牌",
    ),
    "return_penalty.rule": (
        "Instead of drawing a penalty, you may play any card that reverses the direction. It sends "
        "the penalty back to the player who gave it to you.",
        "被罰抽時，可以改出任何一張會反轉方向的牌，把罰抽退回給罰你的人。",
    ),
    "return_penalty.answer": ("{text}, or send it back with {card}", "{text}，或用 {card} 退回去"),
    "return_penalty.report.returned": (
        "{name} sent the penalty of {cards} back to {target}",
        "{name} 把罰抽的 {cards} 退回給 {target}",
    ),
    "skips_add_up.rule": (
        "Skips that are handed on add up. Whoever does not answer misses a turn for each of them.",
        "傳下去的暫停會累加：沒有回應的人，有幾張暫停牌就暫停幾回合。",
    ),
    "skips_add_up.total": (
        "{text}. The skips have added up, so passing costs you {turns}",
        "{text}。暫停已經累加，過牌就要暫停 {turns}",
    ),
    "skips_add_up.report.misses": (
        "The skips added up, so {name} must miss {turns} in all",
        "暫停累加起來，{name} 一共要暫停 {turns}",
    ),
    "discard_all.rule": (
        "When you play a(n) {rank}, all your other cards of its {suit} are discarded with it.",
        "出 {rank} 的時候，手上同 {suit} 的牌全部跟著棄掉。",
    ),
    "discard_all.report.discards": (
        "That let {name} discard {cards} of the same {suit}",
        "這讓 {name} 可以跟著棄掉同 {suit} 的 {cards}",
    ),
    "runs.rule": (
        "You may play a run of {shortest} or more cards of one {suit} at once, counting up, if the "
        "lowest can be played. The cards in a run have no special effects.",
        "{shortest} 張以上同 {suit} 的連號牌是順子。只要最小的那張能出，就可以一次出完，"
        "但這些牌的效果都不算。",
    ),
    "runs.act": ("Play a run of {number}", "出 {number} 張順子"),
    "runs.typed": ("run|play a run", "順子|出順子"),
    "runs.button": ("{act}, from {card}", "{act}，從 {card} 開始"),
    "runs.prompt": ("You may play a run", "你可以出順子"),
    "runs.acted": ("{name} played a run of {cards}", "{name} 出了 {cards} 的順子"),
    "draw_until.rule": (
        "After a wild, the next player draws until they hold the {suit} that was called, and loses "
        "their turn.",
        "有人出萬用牌之後，下一位要抽到手上有指定的 {suit} 為止，而且暫停一回合。",
    ),
    "draw_until.report.draws": (
        "{name} must draw until the {suit} that was called turns up",
        "{name} 要一直抽，直到抽到指定的 {suit}",
    ),
    "draw_until.report.has suit": (
        "{name} already held the {suit} that was called, so did not have to draw for it",
        "{name} 手上已經有指定的 {suit}，不用再抽牌去找",
    ),
    "gift.rule": (
        "After you play a(n) {rank}, give one of your cards to any other player, unless you have "
        "only one left.",
        "出 {rank} 之後，要送一張手牌給任何一位玩家；只剩一張時不用送。",
    ),
    "gift.refusal": ("Give a card away first", "請先送出一張牌"),
    "gift.act": ("Give", "送"),
    "gift.typed": ("gift", "給|送出|把"),
    "gift.prompt": (
        "Give a card away: choose the card, and who gets it",
        "請送出一張牌：選一張牌，再選要送給誰",
    ),
    "gift.acted": ("{name} had to give a card away", "{name} 必須送出一張牌"),
    "mercy.rule": (
        "Anyone who holds {cards} or more is out of the game.",
        "手上有 {cards} 以上的人就出局。",
    ),
    "mercy.report.too many": (
        "{name} held {cards}, which is too many",
        "{name} 手上有 {cards}，太多了",
    ),
}
ENGLISH = {f"gallery.{key}": english for key, (english, _) in _PHRASES.items()}
CHINESE = {f"gallery.{key}": chinese for key, (_, chinese) in _PHRASES.items()}
