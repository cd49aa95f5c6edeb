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
    "help": (
        "Type a move, such as “{}”, or its number. Enter makes an only move.\n"
        "Also: undo, save [FILE], rules, resign, help, quit.",
        "請輸入要出的牌（例如「{}」）或它的編號；只有一個選擇時，按 Enter 就可以。\n"
        "其他指令：悔牌、存檔 [檔名]、規則、認輸、說明、結束。",
    ),
    "no_number": ("Choose a number from 1 to {}.", "請選擇 1 到 {} 的編號。"),
    "not_a_move": ("{}", "看不懂這一步，請輸入編號，或輸入「說明」。（{}）"),
    "hand_over": ("Pass the keyboard to {}, then press Enter.", "請換 {} 來操作，然後按 Enter。"),
    "undone": ("The last move was taken back.", "已收回上一步。"),
    "no_undo": ("There is no move to take back.", "沒有可以收回的步驟。"),
    "saved": ("Saved. Carry on later with --resume {}", "已存檔。之後可用 --resume {} 繼續"),
    "stopped": ("Stopped.", "遊戲已中止。"),
    "scores": ("Scores after round {}: {}", "第 {} 局結束後的分數：{}"),
    "match_won": ("{} won the match!", "{} 贏得整場比賽！"),
}
COMMANDS = {"悔牌": "undo", "存檔": "save", "規則": "rules", "說明": "help", "結束": "quit"}
COMMANDS |= {"?": "help", "exit": "quit"}
