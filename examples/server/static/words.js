// The page's own labels. Everything about cards and rules comes worded from the server.
const WORDS = {
  title: ["Crazy 8s", "瘋狂八八"],
  newGame: ["New game", "新遊戲"],
  yourName: ["Your name", "你的名字"],
  rules: ["Rules", "規則"],
  peaceable_kingdom: ["English leaflet", "英文版說明書"],
  gokids: ["Chinese leaflet", "中文版說明書"],
  classic: ["Classic, with playing cards", "傳統撲克牌玩法"],
  variations: ["Variations", "變化玩法"],
  skip: ["Skip", "暫停"],
  play_two: ["Play two", "出兩張"],
  reverse: ["Reverse", "反轉"],
  action_cards: ["Action cards", "功能牌"],
  players: ["Players", "人數"],
  opponents: ["Play against", "對手"],
  easyComputer: ["Computer: easy", "電腦：簡單"],
  mediumComputer: ["Computer: medium", "電腦：普通"],
  hardComputer: ["Computer: hard", "電腦：困難"],
  friends: ["Friends, by link", "用連結邀請朋友"],
  easy: ["easy", "簡單"],
  medium: ["medium", "普通"],
  hard: ["hard", "困難"],
  deal: ["Deal", "發牌"],
  howToPlay: ["How to play", "玩法"],
  join: ["Join the game", "加入遊戲"],
  invite: ["Fill the free seats", "還有空位"],
  sendLink: ["Send a friend this link", "把連結傳給朋友"],
  copy: ["Copy", "複製"],
  copied: ["Copied", "已複製"],
  orComputer: ["Or add a computer", "或加入電腦玩家"],
  add: ["Add", "加入"],
  log: ["What happened", "遊戲紀錄"],
  you: ["you", "你"],
  free: ["free", "空位"],
  left: ["left", "已離開"],
  yourTurn: ["Your turn!", "換你了！"],
  yourHand: ["Your hand", "你的手牌"],
  cardsHeld: ["Cards", "手牌"],
  watching: ["You are watching.", "你正在觀戰。"],
  clockwise: ["Clockwise", "順時針"],
  anticlockwise: ["Anticlockwise", "逆時針"],
  drawPile: ["Draw pile", "抽牌堆"],
  discardPile: ["Discards", "棄牌堆"],
  keepDrawing: ["Keep drawing", "一直抽"],
  pick: ["What do you call?", "要指定哪一種？"],
  cancel: ["Cancel", "取消"],
  resign: ["Leave the game", "離開遊戲"],
  sure: ["Leave this game for good?", "確定要離開這場遊戲嗎？"],
  offline: ["The server cannot be reached.", "連不上伺服器。"],
  no_such_game: ["There is no game at this link.", "這個連結沒有對應的遊戲。"],
  game_full: ["Every seat is taken, but you can watch.", "位子都滿了，但你可以觀戰。"],
  stale: ["The game moved on first. Look again.", "牌局已經改變了，請再看一次。"],
};

export const language = () =>
  localStorage.getItem("lang") ?? (navigator.language.startsWith("zh") ? "zh-Hant" : "en");

export const word = (key) => WORDS[key]?.[language() === "en" ? 0 : 1];

export function translatePage() {
  document.documentElement.lang = language();
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.dataset.word);
  }
}
