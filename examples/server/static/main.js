import { $, $$ } from "./common.js";
import { openGame } from "./game.js";
import { guardPresses } from "./presses.js";
import { openStart } from "./start.js";
import { translatePage } from "./words.js";

const code = new URLSearchParams(location.search).get("game");
translatePage();
guardPresses();
for (const input of $$("[name=name]")) input.value = localStorage.getItem("name") ?? "";
const refresh = code ? openGame(encodeURIComponent(code)) : openStart();

addEventListener("pageshow", translatePage);
$("#lang").onchange = ({ target }) => {
  localStorage.setItem("lang", target.value);
  translatePage();
  refresh();
};
