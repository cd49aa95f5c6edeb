// Talking to the server, and putting things on the page as text and images, never as HTML.
import { language, word } from "./words.js";

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const source = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
export const image = (svg, alt) => element("img", { src: source(svg), alt, draggable: false });
export const paragraphs = (text) => text.split("\n").map((line) => element("p", {}, line));

export async function ask(path, { body, token } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  const reply = await fetch(`${path}?lang=${language()}`, options).catch(() => null);
  const data = await reply?.json().catch(() => null);
  if (!data) throw new Error(word("offline"));
  if (!reply.ok) throw new Error(word(data.reason) ?? data.message);
  return data;
}

export const complain = (error) => { $("#trouble").textContent = error?.message ?? ""; };

let busy = false;

// Do one thing at a time, so that a double click does not count twice.
export async function act(task) {
  if (busy) return;
  busy = true;
  document.body.ariaBusy = "true";
  complain(null);
  await task().catch(complain);
  busy = false;
  document.body.ariaBusy = "false";
}

export const tokenFor = (code) => localStorage.getItem(`token ${code}`);

export async function join(code, name) {
  const { token } = await ask(`games/${code}/seats`, { body: { name } });
  localStorage.setItem(`token ${code}`, token);
  localStorage.setItem("name", name);
}
