"""The terminal's own labels. Everything about cards and rules is worded by `crazy8s.text`."""

LABELS = {
    "title": ("Crazy 8s", "瘋狂八八"),
    "computer": ("Computer {} ({})", "電腦 {}（{}）"),
    "easy": ("easy", "簡單"),
    "medium": ("medium", "普通"),
    "hard": ("hard", "困難"),
    "top": ("Discards", "棄牌堆"),
    "pile": ("Draw pile: {}", "抽牌堆：{}"),
    "hand": ("Your hand", "你的手牌"),
    "seats": ("Cards held", "手牌張數"),
    "level": ("{} (level {})", "{}（第 {} 級）"),
    "place": ("out, in place {}", "第 {} 名"),
    "help": (
        "Type a move, such as “{}”, or its number. Enter makes an only move.",
        "請輸入要出的牌（例如「{}」）或它的編號；只有一個選擇時，按 Enter 就可以。",
    ),
    "help_announce": (
        "To say “last card” as you play, end the move or number with “!”.",
        "出牌時要喊「最後一張」，請在牌或編號後面加上「!」。",
    ),
    "help_catch": (
        "If somebody forgets, type “catch” to catch them, or “last card” if it was you.",
        "有人忘了喊，請輸入「抓」；如果是你自己忘了，請輸入「最後一張」。",
    ),
    "help_off_turn": (
        "To move out of turn, type your name when the table stops with no hand on show.",
        "不是你的回合也想出手時，請趁畫面上沒有手牌、遊戲暫停時輸入你的名字。",
    ),
    "commands": (
        "Also: hint, undo, save [FILE], rules, resign, help, quit.",
        "其他指令：提示、悔牌、存檔 [檔名]、規則、認輸、說明、結束。",
    ),
    "details": ("Which way? Enter goes back.", "要怎麼出？按 Enter 可以返回。"),
    "hint": ("Hint: {}", "提示：{}"),
    "speak": ("Anything to say? Enter goes on.", "有話要說嗎？按 Enter 繼續。"),
    "off_turn": ("It is not your turn. Enter goes on.", "還沒輪到你。按 Enter 繼續。"),
    "not_now": ("Nobody can say that now.", "現在沒有人可以這麼說。"),
    "no_number": ("Choose a number from 1 to {}.", "請選擇 1 到 {} 的編號。"),
    "hand_over": (
        "Pass the keyboard to {}. Type “y” to see your hand.",
        "請換 {} 來操作。輸入「y」看你的手牌。",
    ),
    "undone": ("The last move was taken back.", "已收回上一步。"),
    "no_undo": ("There is no move to take back.", "沒有可以收回的步驟。"),
    "saved": ("Saved. Carry on later with --resume {}", "已存檔。之後可用 --resume {} 繼續"),
    "overtaken": (
        "Somebody else has saved to {}, so this game goes on in {}",
        "{} 已經被別人更動，這場遊戲改存到 {}",
    ),
    "elsewhere": (
        "Press Enter to save to {}, or type another file name, or “quit” to give the game up.",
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
