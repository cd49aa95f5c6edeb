// The seats that this browser holds: a token for each game.
import { ask, failure } from "./common.js";
import { word } from "./words.js";

export const tokenFor = (code) => localStorage.getItem(`token ${code}`);
export const keepToken = (code, token) => localStorage.setItem(`token ${code}`, token);
export const gameLink = (code) => new URL(`?game=${code}`, location.href).href;
export const seatLink = (code) => `${gameLink(code)}#seat=${tokenFor(code)}`;

export const myGames = () =>
  Object.keys(localStorage).flatMap((key) => key.match(/^token (.*)/)?.[1] ?? [])
    .filter((code) => !localStorage.getItem(`over ${code}`));
export const markOver = (code) => localStorage.setItem(`over ${code}`, "yes");

// The token is made here and kept first, so a reply that is lost cannot lose the seat.
export async function join(code, name) {
  if (!tokenFor(code)) {
    const bytes = crypto.getRandomValues(new Uint8Array(24));
    keepToken(code, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  localStorage.setItem("name", name);
  await ask(`games/${code}/seats`, { body: { name, token: tokenFor(code) } }).catch((error) => {
    throw error.reason === "bad_request" ? failure("badName") : error;
  });
}

// Get the table as your seat sees it or, if the token has none, as a spectator does.
export const askTable = (code, query) =>
  ask(`games/${code}/table`, { query, token: tokenFor(code) }).catch((error) => {
    if (error.reason !== "wrong_token") throw error;
    return ask(`games/${code}/table`, { query });
  });

// Take the seat in a link from another device. Browsers never send what follows a "#".
export function takeSeatFromLink(code) {
  const token = location.hash.match(/^#seat=([\w-]+)$/)?.[1];
  if (!token) return;
  history.replaceState(null, "", gameLink(code)); // or it might be sent on as an invitation
  const held = tokenFor(code) ?? token;
  if (held === token || confirm(word("otherSeat"))) keepToken(code, token);
}
