import { $, complain } from "./common.js";
import { openGame } from "./game.js";
import { openStart } from "./start.js";
import { language, translatePage } from "./words.js";

const code = new URLSearchParams(location.search).get("game");
translatePage();
for (const input of document.querySelectorAll("[name=name]")) {
  input.value = localStorage.getItem("name") ?? "";
}
const refresh = code ? openGame(encodeURIComponent(code)) : openStart();
refresh().catch(complain);

$("#lang").value = language();
$("#lang").onchange = ({ target }) => {
  localStorage.setItem("lang", target.value);
  translatePage();
  refresh().catch(complain);
};
