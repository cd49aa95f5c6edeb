"""What both example tables add to the library's phrases: the gallery's rules, and a turn timer."""

from crazy8s import text

RUNS = range(3, 14)

ENGLISH = {
    "view.or_acts": "{text}",  # the buttons or the list say it
    "view.act.several": '"{act}"',
    "event.intervened": "Time ran out",  # which is the only reason for a table to step in
    "act.challenge": "Challenge",
    "event.acted.challenge": "{name} challenged {target}",
    "act.give": "Give",
    "event.acted.give": "{name} chose {target} for a gift",
    **{f"act.run of {n}": f"Run of {n} from" for n in RUNS},
    **{f"event.acted.run of {n}": f"{{name}} played a run of {n}" for n in RUNS},
}
CHINESE = {
    "view.or_acts": "{text}",
    "view.act.several": "「{act}」",
    "event.intervened": "時間到",
    "act.challenge": "質疑",
    "event.acted.challenge": "{name} 質疑了 {target}",
    "act.give": "送",
    "event.acted.give": "{name} 決定送牌給 {target}",
    **{f"act.run of {n}": f"出 {n} 張順子，最小是" for n in RUNS},
    **{f"event.acted.run of {n}": f"{{name}} 出了 {n} 張順子" for n in RUNS},
    "refusal.house_rule.gift": "請先送出一張牌",
    "refusal.house_rule.play_what_you_draw": "請出剛才抽到的牌",
    "rule.jump_in": "手上有和最上面完全相同的牌，不必等輪到就可以搶出，再從搶出的人繼續。",
    "rule.challenge": "被萬用牌罰抽的人可以質疑。出牌的人當時有能接的花色，就改由他抽；"
    "如果沒有，質疑的人多抽兩張。",
    "rule.mercy": "手牌達到上限（預設 25 張）的人出局。",
    "rule.partners": "坐對面的兩人是一隊，一起獲勝。",
    "rule.gift": "出 7 之後，必須送一張牌給任何一個人。",
    "rule.discard_all": "出 10 時，手上同花色的牌全部一起棄掉。",
    "rule.draw_until": "有人出萬用牌後，下一家要抽到手上有指定的花色為止，而且暫停一次。",
    "rule.play_what_you_draw": "隨時都可以抽牌，但抽到能出的牌就必須出。",
    "rule.runs": "三張以上同花色的連號牌，只要最小的一張能接，就可以一次出完，功能都不生效。",
    "rule.king_backwards": "黑桃 K 罰的是上一家。罰抽之後，從出 K 的人的下一家繼續。",
}
BOOKS = {"en": text.Phrasebook(ENGLISH), "zh-Hant": text.Phrasebook(CHINESE, base="zh-Hant")}
