// Plays both seats of a game on examples/serve.py. It knows no rule: it picks from legal_moves.

import type { Card, Event, Move, PlayerView, Refusal } from "./crazy8s.js";

declare const process: { argv: string[] }; // all that it needs of Node's types

const server = process.argv[2] ?? "http://127.0.0.1:8000";

async function ask<Reply>(path: string, token?: string, body?: object): Promise<Reply> {
  const response = await fetch(server + path, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(((await response.json()) as Refusal).message);
  return response.json();
}

const name = (card: Card) => `${card.suit} ${card.rank}`;

function tell(event: Event): string | undefined {
  switch (event.type) {
    case "played":
      return `Seat ${event.player} played ${name(event.card)}`;
    case "drew":
      return `Seat ${event.player} drew`;
    case "game_ended":
      return `Won by seat ${event.outcome.winners.join(" and ")}`;
    default: // the other events, and any that a later release adds
      return undefined;
  }
}

function choose(view: PlayerView): Move {
  return view.legal_moves[Math.floor(Math.random() * view.legal_moves.length)];
}

const { code } = await ask<{ code: string }>("/games", undefined, { players: 2 });
const game = `/games/${code}`;
const tokens: string[] = [];
for (const name of ["Ada", "Ben"]) {
  tokens.push((await ask<{ token: string }>(`${game}/seats`, undefined, { name })).token);
}

let view = await ask<PlayerView>(`${game}/view`);
while (view.outcome === null) {
  const token = tokens[view.current_player];
  const own = await ask<PlayerView>(`${game}/view`, token);
  const sent = { move: choose(own), revision: own.revision };
  const made = await ask<{ view: PlayerView; events: Event[] }>(`${game}/moves`, token, sent);
  for (const line of made.events.map(tell)) if (line) console.log(line);
  view = made.view;
}
view.hand_counts.forEach((count, seat) => {
  console.log(`Seat ${seat} ${view.resigned.includes(seat) ? "left" : `holds ${count}`}`);
});
