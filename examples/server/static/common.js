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
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));

// Give a node a child for each item, and leave alone those whose item is the same. A button that
// is replaced loses the focus, and a click that has begun on it.
export function fill(parent, items, make) {
  for (const [at, item] of items.entries()) {
    const [old, key] = [parent.children[at], JSON.stringify([item, language()])];
    if (old?.key === key) continue;
    const node = Object.assign(make(item), { key });
    old ? old.replaceWith(node) : parent.append(node);
  }
  while (parent.children.length > items.length) parent.lastElementChild.remove();
}

// Put one of the page's own labels in a node, where it will follow the language. Or clear it.
export function say(node, key) {
  node.dataset.word = key ?? "";
  node.textContent = word(key) ?? "";
}

export const failure = (reason) => Object.assign(new Error(reason), { reason });

// Give the reply's body, or null if it has none. A failure has the server's reason, or "offline".
export async function ask(path, { body, token, query, method = body ? "POST" : "GET" } = {}) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const url = `${path}?${new URLSearchParams({ lang: language(), ...query })}`;
  // A connection can die without a sign. A long reply that has begun is given more time.
  const request = new AbortController();
  let timer = setTimeout(() => request.abort(), 6000);
  let reply, data;
  try {
    const { signal } = request;
    reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), 30000);
    data = reply.status === 204 ? null : await reply.json();
  } catch {
    if (request.signal.aborted) dropIdleConnections();
    throw failure("offline");
  } finally {
    clearTimeout(timer);
  }
  if (reply.ok) return data;
  if (reply.status === 404) throw failure("no_such_game");
  throw failure(/^body\.(host\.)?name/.test(data?.message) ? "badName" : data?.reason ?? "offline");
}

// When one connection has died silently, so have the others that the browser keeps. Use them up
// together, rather than wait for each in turn.
function dropIdleConnections() {
  for (let count = 0; count < 5; count++) {
    fetch("./", { cache: "no-store", signal: AbortSignal.timeout(1000) }).catch(() => {});
  }
}

let fading;

export function complain(error) {
  if (error && !("reason" in error)) reportError(error); // a fault in this page
  say($("#trouble"), error && (word(error.reason) ? error.reason : "refused"));
  clearTimeout(fading);
  fading = setTimeout(() => say($("#trouble"), null), 6000);
}

let queue = Promise.resolve();
let waiting = 0;

export const busy = () => waiting > 0;

// Do what the player asks, one thing after another.
export function act(task) {
  document.body.ariaBusy = String(++waiting > 0);
  complain(null);
  queue = queue.then(task).catch(complain).then(() => {
    document.body.ariaBusy = String(--waiting > 0);
  });
}
