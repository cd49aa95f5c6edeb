// Keeping up with a game. Polling makes it reliable, and the event stream makes it quick.
import { $, ask, pictures, same, sleep } from "./common.js";
import { askTable, findSeats, followLink, gameLink, tokenFor } from "./seat.js";
import { language, say } from "./words.js";

const roster = ({ players }) => players.map(({ name, level }) => [name, level]);

// Call `show` with each new table. Return a function that checks for one now, and never fails.
export function follow(code, show) {
  let table, askedAs, stream, nextCheck, missing;
  let arriving = true, byOwnLink;
  let lastCheck = Promise.resolve();

  async function fetchTable() {
    if (!pictures.back) Object.assign(pictures, await ask(`games/${code}/pictures`));
    if (location.hash) arriving = (byOwnLink = await followLink(code)) || arriving;
    const known = askedAs === `${language()} ${tokenFor(code)}` && !arriving && table;
    const fresh = known && (await askTable(code, { version: known.version, since: known.view.revision }));
    // A newcomer changes the log's earlier lines, and may be this browser, if a reply was lost.
    if (!known || (fresh && !same(roster(known), roster(fresh)))) return fetchWhole();
    return fresh && { ...fresh, log: [...known.log, ...fresh.log] };
  }

  // A person who arrives while sitting out is back. But an invitation to a free seat may be for
  // somebody who has borrowed their device, so then the page asks who is joining.
  async function fetchWhole() {
    await findSeats().catch((error) => error.reason === "offline" && Promise.reject(error));
    askedAs = `${language()} ${tokenFor(code)}`;
    const fresh = await askTable(code);
    const { you, view, players, next_code: next } = fresh;
    const invited = !byOwnLink && !view.outcome && players.some((player) => !player.taken);
    const back = arriving && you !== null && view.player === null && !next && !invited;
    if (back) await ask(`games/${code}/back`, { method: "POST", token: tokenFor(code) });
    arriving = false;
    return back ? askTable(code) : fresh;
  }

  // Whoever is here as the next game is dealt, and has a seat in it, goes along before it starts.
  async function goAlong(fresh) {
    const dealt = table && !table.next_code && fresh?.next_code;
    const next = dealt && (await askTable(dealt, { log: false }, tokenFor(code)));
    if (next && next.view.player !== null) location.assign(gameLink(dealt));
    return fresh;
  }

  async function check() {
    const fresh = await fetchTable().then(goAlong).catch((error) => error);
    const failed = fresh instanceof Error;
    missing = fresh?.reason === "no_such_game";
    $("#missing").hidden = !missing;
    $("#game").hidden ||= missing;
    say($("#connection"), failed && !missing ? "reconnecting" : null);
    if (failed) askedAs = null;
    else if (fresh) show((table = fresh));
  }

  // Checks run one at a time, and at most one waits.
  function refresh() {
    nextCheck ??= lastCheck.then(() => {
      nextCheck = null;
      return check().catch(reportError);
    });
    return (lastCheck = nextCheck);
  }

  function hangUp() {
    stream?.close();
    stream = null;
  }

  async function poll() {
    while (!missing && !table?.next_code) {
      const before = table;
      await refresh();
      // A browser allows six connections to a server, so only the tab in use holds a stream.
      const wanted = askedAs && document.hasFocus() && !table.view.outcome;
      if (!wanted || table !== before) hangUp(); // a stream that missed a change may be dead
      if (wanted) stream ??= new EventSource(`games/${code}/stream?since=${table.view.revision}`);
      if (wanted) Object.assign(stream, { onmessage: refresh, onerror: hangUp });
      await sleep(document.hidden ? 3000 : 1000);
    }
  }

  for (const type of ["blur", "pagehide"]) addEventListener(type, hangUp);
  for (const type of ["online", "hashchange", "storage", "visibilitychange"]) addEventListener(type, refresh);
  poll();
  return refresh;
}
