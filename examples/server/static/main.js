import { $, $$, element } from "./common.js";
import { openGame } from "./game.js";
import { openStart } from "./start.js";
import { say, translatePage } from "./words.js";

const code = new URLSearchParams(location.search).get("game");
for (const select of $$("[data-options]")) {
  for (const [value, key = value] of select.dataset.options.split(/\s+/).map((each) => each.split(":"))) {
    say(select.appendChild(element("option", { value })), key);
  }
}
translatePage();
for (const input of $$("[name=name]")) input.value = localStorage.getItem("name") ?? "";
const refresh = code ? openGame(encodeURIComponent(code)) : openStart();

addEventListener("pageshow", translatePage);
$("#lang").onchange = ({ target }) => {
  localStorage.setItem("lang", target.value);
  translatePage();
  refresh();
};
