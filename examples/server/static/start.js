// The form that starts a game.
import { $, act, ask, complain, element, image, join, paragraphs } from "./common.js";

export function openStart() {
  const form = $("#new-game");
  const fields = form.elements;
  let asked = 0;

  const preset = () => ({
    name: fields.preset.value,
    variations: new FormData(form).getAll("variation"),
  });

  async function refresh() {
    for (const box of fields.variation) {
      const fits = (box.value === "action_cards") === (fields.preset.value === "classic");
      box.disabled = box.parentElement.hidden = !fits;
    }
    const mine = ++asked;
    const summary = await ask("presets/summary", { body: preset() });
    if (mine !== asked) return;
    const chosen = Number(fields.players.value);
    fields.players.replaceChildren(
      ...summary.players.map((count) => element("option", { selected: count === chosen }, count)),
    );
    $("#samples").replaceChildren(...summary.cards.map((card) => image(card.svg, card.label)));
    $("#preview").replaceChildren(...paragraphs(summary.how_to_play));
    $("#start").hidden = false;
  }

  for (const field of [fields.preset, ...fields.variation]) {
    field.onchange = () => refresh().catch(complain);
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    act(async () => {
      const players = Number(fields.players.value);
      const level = fields.opponents.value;
      const { code } = await ask("games", { body: { players, preset: preset() } });
      await join(code, fields.name.value);
      for (let seat = 1; level && seat < players; seat++) {
        await ask(`games/${code}/computers`, { body: { level } });
      }
      location.search = `?game=${code}`;
    });
  };
  return refresh;
}
