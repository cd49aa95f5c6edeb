// Talking to the server, and putting things on the page as text and images, never as HTML.
import { language, say, word } from "./words.js";

export const $ = (selector) => document.querySelector(selector);
export const $$ = (selector) => [...document.querySelectorAll(selector)];
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const pictures = {}; // the SVG of each card and suit, fetched once
export const source = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
export const image = (svg, alt) => element("img", { src: source(svg), alt, draggable: false });
export const paragraphs = (text) => text.split("\n").map((line) => element("p", {}, line));
export const notes = (...parts) => element("small", {}, parts.filter(Boolean).join(" · "));

// Give a node a child for each item, and keep the children whose item has not changed. A button
// that is replaced loses the focus, and any click that has begun on it.
export function fill(parent, items, make) {
  for (const [at, item] of items.entries()) {
    const [old, key] = [parent.children[at], JSON.stringify([item, language()])];
    if (old?.key === key) continue;
    const node = Object.assign(make(item), { key });
    old ? old.replaceWith(node) : parent.append(node);
  }
  while (parent.children.length > items.length) parent.lastElementChild.remove();
}

export const failure = (reason) => Object.assign(new Error(reason), { reason });

// Return the reply's body, or null if it has none. A failure has the server's reason, or "offline".
export async function ask(path, { body, token, query, method = body ? "POST" : "GET" } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const url = `${path}?${new URLSearchParams({ lang: language(), ...query })}`;
  const signal = AbortSignal.timeout(8000); // a connection can die without a sign
  let reply, data;
  try {
    reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
    data = reply.status === 204 ? null : await reply.json();
  } catch {
    // The browser's five other connections have died too. Use them up together, not one by one.
    const useOne = () => fetch("./", { cache: "no-store", signal: AbortSignal.timeout(1000) });
    if (signal.aborted) Promise.allSettled(Array.from({ length: 5 }, useOne));
    throw failure("offline");
  }
  if (reply.ok) return data;
  if (reply.status === 404) throw failure("no_such_game");
  throw failure(/^body\.(host\.)?name/.test(data?.message) ? "badName" : data?.reason ?? "offline");
}

let fading;

export function showError(error) {
  if (error && !("reason" in error)) reportError(error); // a bug in this page
  say($("#trouble"), error && (word(error.reason) ? error.reason : "refused"));
  clearTimeout(fading);
  fading = setTimeout(showError, 6000);
}

let queue = Promise.resolve();
let waiting = 0;
export const busy = () => waiting > 0;

// Do what the player asks, one thing after another.
export function enqueue(task) {
  document.body.ariaBusy = String(++waiting > 0);
  showError(null);
  queue = queue.then(task).catch(showError).then(() => {
    document.body.ariaBusy = String(--waiting > 0);
  });
}
