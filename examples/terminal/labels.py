"""The terminal's own labels. Everything about cards and rules is worded by `crazy8s.text`."""

LABELS = {
    "title": ("Crazy 8s", "瘋狂八八"),
    "computer": ("Computer {} ({})", "電腦 {}（{}）"),
    "easy": ("easy", "簡單"),
    "medium": ("medium", "普通"),
    "hard": ("hard", "困難"),
    "top": ("Top card", "桌上的牌"),
    "pile": ("Draw pile: {}", "抽牌堆：{}"),
    "hand": ("Your hand", "你的手牌"),
    "seats": ("Cards held", "手牌張數"),
    "level": ("{} (level {})", "{}（第 {} 級）"),
    "place": ("finished in place {}", "第 {} 名"),
    "help": (
        "Type a number from the list, or a card such as “{}”, then press Enter.\n"
        "If you have just one move, press Enter to make it.",
        "請輸入清單上的編號，或要出的牌（例如「{}」），再按 Enter。\n"
        "只有一個選擇時，直接按 Enter 就可以。",
    ),
    "help_announce": (
        "To say “last card” as you play, add “!” after the card or number.",
        "出牌時要喊「最後一張」，請在牌或編號後面加上「!」。",
    ),
    "help_catch": (
        "If somebody forgets, type “catch”. If you forgot, type “last card”.",
        "有人忘了喊，請輸入「抓」；如果是你自己忘了，請輸入「最後一張」。",
    ),
    "help_out_of_turn": (
        "To jump in, type your name when the game pauses between turns.",
        "想搶出時，請趁遊戲在回合之間暫停時輸入你的名字。",
    ),
    "commands": (
        "You can also type: hint, undo, save, rules, resign, help, quit.",
        "也可以輸入：提示、悔牌、存檔、規則、認輸、說明、結束。",
    ),
    "details": ("Choose one, or press Enter to go back", "請選一個，或按 Enter 返回"),
    "hint": ("Hint: {}", "提示：{}"),
    "speak": ("Anything to say? If not, press Enter.", "有話要說嗎？沒有的話請按 Enter。"),
    "out_of_turn": ("It is not your turn. Press Enter to wait.", "還沒輪到你。不出手請按 Enter。"),
    "not_now": ("That cannot be done just now.", "現在不能這麼做。"),
    "no_number": ("Type a number from the list (1 to {}).", "請輸入清單上的編號（1 到 {}）。"),
    "hand_over": (
        "Pass the keyboard to {}, who types “y” to see their hand.",
        "請把鍵盤交給 {}，輸入「y」就能看手牌。",
    ),
    "round_over": ("Press Enter for the next round.", "按 Enter 開始下一局。"),
    "game_over": ("Press Enter to finish.", "按 Enter 結束。"),
    "finish_or_undo": ("Press Enter to finish, or type “undo”.", "按 Enter 結束，或輸入「悔牌」。"),
    "hands_shown": ("The hands have been shown, so there is no undo.", "手牌已經公開，不能悔牌。"),
    "no_undo": ("There is no turn to take back.", "沒有可以收回的回合。"),
    "no_input": ("With no input, a computer plays for you.", "沒有任何輸入，改由電腦替你玩。"),
    "saved": ("Saved. To carry on later, add: --resume {}", "已存檔。之後可用 --resume {} 繼續"),
    "file_changed": (
        "Somebody else has saved to {}, so this game is saved to {}",
        "{} 已經被別人更動，這場遊戲改存到 {}",
    ),
    "elsewhere": (
        "Press Enter to save to {}, or type another file name, or “quit” to leave without saving.",
        "按 Enter 改存到 {}，或輸入其他檔名；輸入「結束」則放棄這場遊戲。",
    ),
    "lost": ("The game was not saved.", "這場遊戲沒有存檔。"),
    "stopped": ("Stopped.", "遊戲已中止。"),
}
COMMANDS = {"悔牌": "undo", "存檔": "save", "規則": "rules", "說明": "help", "結束": "quit"}
COMMANDS |= {"提示": "hint", "?": "help", "exit": "quit"}


def command_in(typed: str) -> tuple[str, str]:
    """Split a line into its first word, in English, and the rest."""
    word, _, rest = typed.partition(" ")
    return COMMANDS.get(word, word.lower()), rest.strip()
