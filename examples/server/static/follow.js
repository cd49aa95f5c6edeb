// Keeping up with a game. Polling makes it reliable, and the event stream makes it quick.
import { $, ask, pictures, same, sleep } from "./common.js";
import { askTable, findSeats, takeSeatFromLink, tokenFor } from "./seat.js";
import { language, say } from "./words.js";

const roster = ({ players }) => players.map(({ name, level }) => [name, level]);

// Call `show` with each new table. Return a function that checks for one now, and never fails.
export function follow(code, show) {
  let table, askedAs, stream, nextCheck, missing;
  let lastCheck = Promise.resolve();

  async function fetchTable() {
    if (!table) {
      await findSeats().catch((error) => error.reason === "offline" && Promise.reject(error));
      if (!pictures.back) Object.assign(pictures, await ask(`games/${code}/pictures`));
    }
    await takeSeatFromLink(code);
    const known = askedAs === `${language()} ${tokenFor(code)}` && table;
    askedAs = `${language()} ${tokenFor(code)}`;
    if (!known) return askTable(code);
    const fresh = await askTable(code, { version: known.version, since: known.view.revision });
    if (fresh && !same(roster(known), roster(fresh))) return askTable(code); // earlier lines change
    return fresh && { ...fresh, log: [...known.log, ...fresh.log] };
  }

  async function check() {
    const fresh = await fetchTable().catch((error) => error);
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
  for (const type of ["online", "hashchange", "visibilitychange"]) addEventListener(type, refresh);
  poll();
  return refresh;
}
