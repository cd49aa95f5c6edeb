// The seats that this browser holds: a token for each game.
import { ask, failure, showError } from "./common.js";
import { word } from "./words.js";

export const tokenFor = (code) => localStorage.getItem(`token ${code}`);
export const keepToken = (code, token) => localStorage.setItem(`token ${code}`, token);
export const gameLink = (code) => new URL(`?game=${code}`, location.href).href;
const isToken = (text) => /^[\w-]{32,128}$/.test(text);

// A token is made here and kept before it is sent, so a reply that is lost cannot lose the seat.
export function newToken(code) {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  keepToken(code, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  return tokenFor(code);
}

export function join(code, name) {
  localStorage.setItem("name", name);
  const token = isToken(tokenFor(code)) ? tokenFor(code) : newToken(code);
  return ask(`games/${code}/seats`, { body: { name, token } });
}

// A token works in every game of its table. Find each table's latest game, and list them.
export async function findSeats() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith("token "));
  const tokens = [...new Set(keys.map((key) => localStorage.getItem(key)))].filter(isToken);
  const found = tokens.length ? await ask("tables", { body: { tokens } }) : [];
  const inUse = ({ code, token }) => token === tokenFor(code);
  for (const { code, token } of found) {
    if (!found.some((each) => each.code === code && inUse(each))) keepToken(code, token);
  }
  return found.filter(inUse);
}

// Get the table as a token's seat sees it or, if it has none, as a spectator does.
export const askTable = (code, query, token = tokenFor(code)) =>
  ask(`games/${code}/table`, { query, token: isToken(token) && token }).catch((error) => {
    if (error.reason !== "wrong_token") throw error;
    return ask(`games/${code}/table`, { query });
  });

// Take the seat in a link from another device. Browsers never send what follows a "#".
export async function takeSeatFromLink(code) {
  const token = location.hash.match(/^#seat=(.*)/)?.[1];
  if (token === undefined) return;
  const seatOf = async (each) => (await askTable(code, { log: false }, each)).view.player;
  const [offered, held] = await Promise.all([token, tokenFor(code)].map(seatOf));
  history.replaceState(null, "", gameLink(code)); // or it might be sent on as an invitation
  if (offered === null) showError(failure("badLink"));
  else if (held === null || held === offered || confirm(word("otherSeat"))) keepToken(code, token);
}
