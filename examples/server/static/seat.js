// The seats that this browser holds. It has one at each table: the last that it chose.
import { ask, failure, showError } from "./common.js";
import { word } from "./words.js";

// A token is kept under the code of each of its table's games. The last chosen is under "chosen".
export const tokenFor = (code) => localStorage.getItem(`token ${code}`);
const keepToken = (code, token) => localStorage.setItem(`token ${code}`, token);
export const gameLink = (code) => new URL(`?game=${code}`, location.href).href;
export const wayBack = (code) => `${gameLink(code)}#back`;
const isToken = (text) => /^[\w-]{32,128}$/.test(text);
const tablesOf = (tokens) => (tokens.length ? ask("tables", { body: { tokens } }) : []);
let attempt;

// Seat a newcomer. The token is kept before it is sent, so a reply that is lost cannot lose the
// seat, and the same request gets the same token, so pressing again takes no second seat.
export async function seatNewcomer(name, details, send) {
  const [request, bytes] = [JSON.stringify([name, details]), crypto.getRandomValues(new Uint8Array(24))];
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (attempt?.request !== request) attempt = { request, token };
  keepToken("chosen", attempt.token);
  localStorage.setItem("name", name);
  const reply = await send({ name, token: attempt.token });
  attempt = null;
  return reply;
}

// Find the latest game of each table, and make all of a table's games open the same seat.
export async function findSeats() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith("token "));
  const tokens = new Set(keys.map((key) => localStorage.getItem(key)));
  const found = await tablesOf([...tokens].filter(isToken));
  if (tokenFor("chosen") && !tokens.has(tokenFor("chosen"))) return findSeats(); // chosen meanwhile
  return found.filter(({ code, codes, token }) => {
    const known = (each) => found.some((other) => other.code === code && other.token === each);
    const chosen = [...codes, "chosen"].map(tokenFor).findLast(known) ?? token;
    for (const each of codes) keepToken(each, chosen);
    return token === chosen;
  });
}

// Get the table as this browser's seat sees it or, if it has none, as a spectator does.
export const askTable = (code, query, token = tokenFor(code)) =>
  ask(`games/${code}/table`, { query, token: isToken(token) && token }).catch((error) => {
    if (error.reason !== "wrong_token") throw error;
    return ask(`games/${code}/table`, { query });
  });

// A link may end in "#seat=" and a token from another device, or in "#back" from one of our own
// pages. Browsers never send that part. Either kind brings back a person who was sitting out.
export async function followLink(code) {
  const token = location.hash.match(/^#seat=(.*)/)?.[1];
  if (token !== undefined && token !== tokenFor(code)) {
    const [offered] = await tablesOf([token].filter(isToken));
    const held = (await findSeats()).some(({ codes }) => codes.includes(code));
    if (!offered?.codes.includes(code)) showError(failure("badLink"));
    else if (!held || confirm(word("otherSeat"))) for (const key of ["chosen", ...offered.codes]) keepToken(key, token);
  }
  const own = location.hash === "#back" || token === tokenFor(code);
  history.replaceState(null, "", gameLink(code)); // or it might be sent on as an invitation
  return own;
}
