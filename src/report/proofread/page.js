/**
 * @typedef {"new" | "accepted" | "rejected"} Status
 * @typedef {{ key: string, text: string }} EarlierLine
 * @typedef {EarlierLine & { heard: number, stamp: string, status: Status, ifPoolAccepted: Status, reworded: boolean, reply: Reply }} Cue
 * @typedef {{ name: string, accept: string, reject: string, isRejected: boolean, pairs: string, cues: Cue[] }} Pool
 *   `accept` and `reject` are lines of the judgements file.
 * @typedef {{ key: string, text: string, place: string, accept: string, reject: string, pools: Pool[] }} Reply
 *   `accept` and `reject` are how the lines for its pairs start.
 * @typedef {{ pool: Pool, cue: Cue, item: HTMLElement }} Row
 * @typedef {Record<string, Status>} Choices The lines chosen for one reply, each with the status that the project had then.
 */

/** @type {{ file: string, header: string[], earlier: EarlierLine[], replies: Reply[] }} */
const { file, header, earlier, replies } = pageData();
const search = /** @type {HTMLInputElement} */ (byId("search"));
const showsAll = /** @type {HTMLInputElement} */ (byId("all"));

/** @type {Record<string, Status>} */
const STATUSES = { n: "new", w: "new", a: "accepted", r: "rejected" };
const NO_CHOICES = Object.freeze({});

replies.forEach(unpack);
if (!host) await storageIsReady();
/** @type {Map<Reply, Choices>} The choices for pairs that this run did not hear. They count again when one does. */
const unheard = new Map();
/** @type {Map<Reply, Choices>} */
const choices = new Map(replies.map((reply) => [reply, load(reply)]));
const left = new Map(replies.map((reply) => [reply, unjudged(reply).length]));
const newPairs = replies.flatMap(cuesOf).filter((cue) => cue.status === "new").length;
/** @type {{ reply: Reply, before: Choices, cursor: number }[]} */
const undoable = [];

/** The replies that pass the filters. Only the current one is in the document, which keeps a large pack quick. */
let listed = replies;
/** @type {Reply | undefined} */
let current = replies.find((reply) => reply.key === host?.dataset.reply);
/** @type {Row[]} */
let rows = [];
let cursor = 0;

/**
 * Gives each pool its `cues`.
 * @param {Reply} reply
 */
function unpack(reply) {
  for (const pool of reply.pools) {
    pool.cues = pool.pairs.split(",").map((pair) => {
      const [place, heard, stamp, letters] = pair.split(" ");
      const { key, text } = earlier[Number(place)];
      const [status, ifPoolAccepted] = [STATUSES[letters[0]], STATUSES[letters[1]]];
      return { key, text, heard: Number(heard), stamp, status, ifPoolAccepted, reworded: letters[0] === "w", reply };
    });
  }
}

/**
 * The line of the judgements file for one pair.
 * @param {Cue} cue
 * @param {boolean} isAccepted
 */
function line({ reply, key, stamp }, isAccepted) {
  return [isAccepted ? reply.accept : reply.reject, key, stamp].join(" ");
}

/**
 * @param {number} how
 * @param {string} noun
 */
function count(how, noun) {
  return `${number(how)} ${noun}${how === 1 ? "" : "s"}`;
}

/** @param {Reply} reply */
function cuesOf(reply) {
  return reply.pools.flatMap((pool) => pool.cues);
}

/**
 * Every line that can be chosen for a reply, with the status that the project has for it.
 * @param {Reply} reply
 * @returns {[string, Status][]}
 */
function offered(reply) {
  const acceptable = reply.pools.filter((pool) => pool.cues.some((cue) => cue.ifPoolAccepted !== cue.status));
  const pools = [...acceptable.map((pool) => pool.accept), ...reply.pools.filter((pool) => !pool.isRejected).map((pool) => pool.reject)];
  const pairs = cuesOf(reply).flatMap((cue) => [true, false].map((isAccepted) => [line(cue, isAccepted), cue.status]));
  return /** @type {[string, Status][]} */ ([...pools.map((text) => [text, "new"]), ...pairs]);
}

/**
 * If a file's page uses `localStorage` before Chromium has registered the page, it gets an empty one that silently keeps
 * nothing. An answer from IndexedDB comes only after that.
 */
async function storageIsReady() {
  try {
    await indexedDB.databases();
  } catch {
    // `load` finds out whether this browser can keep anything.
  }
}

/** @param {Reply} reply */
function storageKey(reply) {
  return `townstead proofread ${location.pathname} ${reply.key}`;
}

/**
 * A choice is dropped once the project has judged the pair, so that it cannot undo a later judgement.
 * @param {Reply} reply
 * @returns {Choices}
 */
function load(reply) {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey(reply)) ?? "null");
    if (!saved) return NO_CHOICES;
    const kept = Object.fromEntries(offered(reply).filter(([text, status]) => saved[text] === status));
    const heard = new Set([...offered(reply).map(([text]) => text), ...reply.pools.flatMap((pool) => [pool.accept, pool.reject])]);
    unheard.set(reply, Object.fromEntries(Object.entries(saved).filter(([text]) => !heard.has(text))));
    save(reply, kept);
    return kept;
  } catch {
    byId("unsaved").hidden = false;
    return {};
  }
}

/**
 * @param {Reply} reply
 * @param {Choices} chosen
 */
function save(reply, chosen) {
  try {
    const all = { ...unheard.get(reply), ...chosen };
    if (Object.keys(all).length > 0) localStorage.setItem(storageKey(reply), JSON.stringify(all));
    else localStorage.removeItem(storageKey(reply));
  } catch {
    byId("unsaved").hidden = false;
  }
}

/**
 * What the writer chose for the pair or its pool, or else what the project says.
 * @param {Reply} reply
 * @param {Pool} pool
 * @param {Cue} cue
 * @returns {Status}
 */
function statusOf(reply, pool, cue) {
  const chosen = choices.get(reply) ?? NO_CHOICES;
  if (chosen === NO_CHOICES) return cue.status;
  if (line(cue, true) in chosen) return "accepted";
  if (line(cue, false) in chosen || pool.reject in chosen) return "rejected";
  return pool.accept in chosen ? cue.ifPoolAccepted : cue.status;
}

/**
 * @param {Reply} reply
 * @param {Pool[]} pools
 */
function unjudged(reply, pools = reply.pools) {
  return pools.flatMap((pool) => pool.cues.filter((cue) => statusOf(reply, pool, cue) === "new"));
}

/**
 * @param {Reply} reply
 * @param {Choices} chosen
 */
function setChoices(reply, chosen) {
  choices.set(reply, chosen);
  left.set(reply, unjudged(reply).length);
  save(reply, chosen);
  showStatuses();
}

/** @param {(chosen: Choices, reply: Reply) => void} change */
function judge(change) {
  if (!current) return;
  const before = choices.get(current) ?? {};
  const chosen = { ...before };
  change(chosen, current);
  undoable.push({ reply: current, before, cursor });
  setChoices(current, chosen);
}

/**
 * @param {Choices} chosen
 * @param {Cue} cue
 * @param {boolean} isAccepted
 */
function choose(chosen, cue, isAccepted) {
  delete chosen[line(cue, !isAccepted)];
  chosen[line(cue, isAccepted)] = cue.status;
}

/** @param {Pool[] | undefined} pools */
function acceptRest(pools) {
  judge((chosen, reply) => {
    for (const pool of pools ?? reply.pools) {
      for (const cue of unjudged(reply, [pool])) chosen[cue.ifPoolAccepted === "accepted" ? pool.accept : line(cue, true)] = "new";
    }
  });
}

/**
 * As in the terminal, this leaves what was accepted from the pool.
 * @param {Pool} pool
 */
function rejectPool(pool) {
  if (pool.isRejected) return;
  judge((chosen, reply) => {
    for (const cue of pool.cues) if (statusOf(reply, pool, cue) === "accepted") choose(chosen, cue, true);
    delete chosen[pool.accept];
    chosen[pool.reject] = "new";
  });
}

function undo() {
  const last = undoable.pop();
  if (!last) return;
  setChoices(last.reply, last.before);
  showReply(last.reply);
  moveTo(last.cursor);
}

function showStatuses() {
  for (const { pool, cue, item } of rows) {
    const status = statusOf(/** @type {Reply} */ (current), pool, cue);
    const [accept, reject] = item.querySelectorAll("button");
    item.dataset.status = status;
    accept.ariaPressed = String(status === "accepted");
    reject.ariaPressed = String(status === "rejected");
  }
  const open = [...left.values()].filter(Boolean);
  const pairs = open.reduce((sum, more) => sum + more, 0);
  const made = [...choices.values()].reduce((sum, chosen) => sum + Object.keys(chosen).length, 0);
  byId("left").textContent = pairs ? `${count(pairs, "pair")} left, for ${count(open.length, "line")}.` : "Nothing is left to read.";
  Object.assign(byId("progress"), { max: newPairs || 1, value: (newPairs || 1) - pairs });
  Object.assign(byId("download"), { textContent: `Download ${count(made, "judgement")}`, disabled: made === 0 });
}

/**
 * @param {string} kind
 * @param {string} words
 * @param {() => void} action
 */
function button(kind, words, action) {
  const made = element("button", { type: "button", class: kind }, words);
  made.addEventListener("click", action);
  return made;
}

/**
 * @param {Pool} pool
 * @param {Cue} cue
 * @returns {Row}
 */
function makeRow(pool, cue) {
  const decide = (/** @type {boolean} */ isAccepted) => () => {
    markRow(rows.findIndex((row) => row.cue === cue));
    judge((chosen) => choose(chosen, cue, isAccepted));
  };
  const note = `${cue.reworded ? "reworded, " : ""}${number(cue.heard)}×`;
  const heard = element("small", { class: "faint", title: `Heard ${count(cue.heard, "time")}` }, note);
  const buttons = [button("accept", "Accept", decide(true)), button("reject", "Reject", decide(false))];
  const item = element("li", { class: "row", tabindex: -1 }, element("span", {}, cue.text), heard, ...buttons);
  return { pool, cue, item };
}

/** @param {Pool} pool */
function drawPool(pool) {
  const items = rows.filter((row) => row.pool === pool).map((row) => row.item);
  const buttons = [button("accept", "Accept the rest", () => acceptRest([pool])), button("reject", "Reject the pool", () => rejectPool(pool))];
  const heading = element("div", { class: "row pool" }, element("h3", {}, `After ${pool.name}`), ...buttons);
  return items.length > 0 ? [element("section", {}, heading, element("ul", {}, ...items))] : [];
}

/** @param {Cue} cue */
function isShown(cue) {
  return showsAll.checked || cue.status === "new";
}

/** @param {Reply | undefined} reply */
function showReply(reply) {
  const pools = reply?.pools ?? [];
  current = reply;
  if (host && reply) host.dataset.reply = reply.key;
  rows = pools.flatMap((pool) => pool.cues.filter(isShown).map((cue) => makeRow(pool, cue)));
  byId("reply").textContent = reply?.text ?? (search.value ? "No line matches your search." : "There is nothing new to read.");
  byId("position").textContent = reply ? `Your line ${number(listed.indexOf(reply) + 1)} of ${number(listed.length)}` : "";
  byId("place").textContent = reply?.place ?? "";
  byId("pools").replaceChildren(...pools.flatMap(drawPool));
  showStatuses();
  markRow(Math.max(rows.findIndex(isOpen), 0));
}

/** @param {Row} row */
function isOpen(row) {
  return row.item.dataset.status === "new";
}

/** @param {number} place */
function markRow(place) {
  rows[cursor]?.item.removeAttribute("aria-current");
  cursor = Math.max(0, Math.min(place, rows.length - 1));
  rows[cursor]?.item.setAttribute("aria-current", "true");
}

/** @param {number} place */
function moveTo(place) {
  markRow(place);
  rows[cursor]?.item.focus({ preventScroll: true });
  rows[cursor]?.item.scrollIntoView({ block: "nearest" });
}

/** @param {number} step */
function turn(step) {
  const reply = current && listed[listed.indexOf(current) + step];
  if (!reply) return;
  showReply(reply);
  moveTo(cursor);
}

/** To the next pair that is not judged, or to the download when there is none. */
function goOn() {
  if (!current) return;
  const below = rows.findIndex((row, place) => place > cursor && isOpen(row));
  const place = listed.indexOf(current);
  const reply = [...listed.slice(place), ...listed.slice(0, place)].find((it) => left.get(it));
  if (below >= 0) moveTo(below);
  else if (reply) turn(listed.indexOf(reply) - place);
  else byId("download").focus();
}

function applyFilters() {
  const words = search.value.toLowerCase().split(/\s+/);
  listed = replies.filter((reply) => words.every((word) => reply.text.toLowerCase().includes(word)) && cuesOf(reply).some(isShown));
  undoable.splice(0, undoable.length, ...undoable.filter(({ reply }) => listed.includes(reply)));
  showReply(listed.find((reply) => reply === current) ?? listed.find((reply) => left.get(reply)) ?? listed[0]);
}

function judgements() {
  return `${[...header, ...[...choices.values()].flatMap(Object.keys)].join("\n")}\n`;
}

/** @param {"judgements" | "apply"} request */
function askHost(request) {
  host?.dispatchEvent(new CustomEvent(request, { detail: judgements() }));
}

function download() {
  if (host) return askHost("judgements");
  const href = URL.createObjectURL(new Blob([judgements()], { type: "text/plain" }));
  element("a", { href, download: file }).click();
}

/** @param {(row: Row) => void} action */
function andGoOn(action) {
  return () => {
    if (!rows[cursor]) return;
    action(rows[cursor]);
    goOn();
  };
}

/** The letters are those of `proofread --ask`. @type {Record<string, () => void>} */
const KEYS = {
  y: andGoOn(({ cue }) => judge((chosen) => choose(chosen, cue, true))),
  n: andGoOn(({ cue }) => judge((chosen) => choose(chosen, cue, false))),
  a: andGoOn(({ pool }) => acceptRest([pool])),
  r: andGoOn(({ pool }) => rejectPool(pool)),
  e: andGoOn(() => acceptRest(undefined)),
  s: () => turn(1),
  u: undo,
  arrowup: () => moveTo(cursor - 1),
  arrowdown: () => moveTo(cursor + 1),
  arrowleft: () => turn(-1),
  arrowright: () => turn(1),
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  if (!action || event.target === search || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
for (const control of [search, showsAll]) control.addEventListener("input", applyFilters);
for (const [id, action] of Object.entries({ "accept-rest": KEYS.e, previous: KEYS.arrowleft, next: KEYS.arrowright, undo, download })) {
  byId(id).addEventListener("click", action);
}
if (host) byId("apply").addEventListener("click", () => askHost("apply"));
addCopyButtons();
applyFilters();
byId("line").removeAttribute("aria-busy");
