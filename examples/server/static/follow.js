// Keeping up with a game, whatever the network does.
//
// Asking again every few seconds is what makes sure of it, and the event stream only makes it
// quick. A browser allows six connections to a server, so only the tab last used holds a stream.
import { $, say, sleep } from "./common.js";
import { askTable, findSeats, takeSeatFromLink, tokenFor } from "./seat.js";
import { language } from "./words.js";

// Trouble with some other game must not keep this one off the screen.
function unlessRefused(error) {
  if (error.reason === "offline") throw error;
}

// Call `show` with each new table. Return a function that looks for one now, and never fails.
export function follow(code, show) {
  let table, askedAs, stream, nextLook, missing;
  let lastLook = Promise.resolve();
  let inUse = true;
  const names = ({ players }) => JSON.stringify(players.map((player) => player.name));

  async function look() {
    let asker, known, fresh;
    try {
      if (!table) await findSeats().catch(unlessRefused);
      await takeSeatFromLink(code);
      asker = `${language()} ${tokenFor(code)}`;
      known = asker === askedAs ? table : null;
      fresh = await askTable(code, known && { version: known.version, since: known.view.revision });
      if (known && fresh && names(known) !== names(fresh)) {
        [known, fresh] = [null, await askTable(code)]; // the log so far has the old names
      }
    } catch (error) {
      missing = error.reason === "no_such_game";
      $("#missing").hidden = !missing;
      $("#game").hidden ||= missing;
      say($("#connection"), missing ? null : "reconnecting");
      askedAs = null;
      return hangUp();
    }
    say($("#connection"), null);
    if (!fresh) return;
    [table, askedAs] = [{ ...fresh, log: [...(known?.log ?? []), ...fresh.log] }, asker];
    show(table);
  }

  function refresh() {
    nextLook ??= lastLook.then(() => {
      nextLook = null;
      return look().catch(reportError);
    });
    return (lastLook = nextLook);
  }

  function listen() {
    if (stream || !inUse || !askedAs || table.view.outcome) return;
    stream = new EventSource(`games/${code}/stream?since=${table.view.revision}`);
    stream.onmessage = refresh;
    stream.onerror = hangUp;
  }

  function hangUp() {
    stream?.close();
    stream = null;
  }

  async function keepLooking() {
    while (!missing && !table?.next_code) {
      const before = table;
      await refresh();
      if (table !== before) hangUp(); // the stream had not told of it, and may be dead
      listen();
      const unhurried = () => stream || document.hidden || table?.view.outcome;
      for (let second = 0; second < (unhurried() ? 3 : 1); second++) await sleep(1000);
    }
  }

  const tabs = new BroadcastChannel("stream");
  tabs.onmessage = () => {
    inUse = false;
    hangUp();
  };
  for (const type of ["pageshow", "focus", "online", "pointerdown", "keydown"]) {
    addEventListener(type, () => {
      inUse = true;
      tabs.postMessage("mine");
      listen();
    });
  }
  addEventListener("pagehide", hangUp);
  addEventListener("online", refresh);
  addEventListener("hashchange", refresh);
  document.addEventListener("visibilitychange", refresh);
  keepLooking();
  return refresh;
}
