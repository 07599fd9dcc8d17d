/**
 * @typedef {object} Part A part, or a line of a set piece.
 * @property {string} key
 * @property {string} text
 * @property {string[]} groups Its pool, or the topics that list it.
 * @property {Record<string, string>} about The fields that only its kind has.
 * @property {string} status In words, or "base" for a part that is not the writer's.
 * @property {number} said
 * @property {number} repeats
 * @property {string} source
 * @property {string | null} cause
 * @property {string | null} assumed What it needs that we had to assume.
 */
/** @typedef {"text" | "groups" | "status" | "said" | "source"} Column */

/** Only this many rows are in the document at once, which keeps any number of parts quick. */
const PAGE_ROWS = 50;
const ASSUMED = "Assumed";
/** @type {Record<string, string>} */
const STATUS_CLASS = { Said: "good", Dead: "bad" };

/** @type {Part[]} */
const parts = pageData();
const partsByKey = new Map(parts.map((part) => [part.key, part]));
const entries = parts
  .filter((part) => part.status !== "base")
  .map((part) => ({ part, statuses: part.assumed ? [part.status, ASSUMED] : [part.status] }));

const search = /** @type {HTMLInputElement} */ (byId("search"));
const pool = /** @type {HTMLSelectElement} */ (byId("pool"));
const status = /** @type {HTMLSelectElement} */ (byId("status"));
/** By their names in the address. */
const filters = Object.entries({ search, pool, status });
const headers = [...byId("part-table").querySelectorAll("th")];
const collator = new Intl.Collator("en", { numeric: true });

let matching = entries;
let firstRow = 0;

/** @param {Part} part */
function fileAndLine(part) {
  return part.source.slice(part.source.lastIndexOf("/") + 1);
}

/** @param {Part} part */
function showPart(part) {
  const isBase = part.status === "base";
  const fields = {
    Key: part.key,
    ...part.about,
    Status: isBase ? "Said. It comes from the base, not from your packs." : [part.status, part.cause].filter(Boolean).join(". "),
    ...(isBase ? {} : { "Times said": number(part.said), Repeats: number(part.repeats) }),
    ...(part.assumed ? { [ASSUMED]: `It needs ${part.assumed}.` } : {}),
    File: part.source,
  };
  byId("part-text").textContent = part.text;
  byId("part-fields").replaceChildren(
    ...Object.entries(fields).flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]),
  );
  /** @type {HTMLDialogElement} */ (byId("part")).showModal();
}

/** @param {Part} part */
function tableRow(part) {
  const mark = part.assumed ? [element("small", { class: "warn", title: `It needs ${part.assumed}.` }, "assumed")] : [];
  return element(
    "tr",
    {},
    element("td", {}, element("a", { href: "#parts", "data-part": part.key }, part.text)),
    element("td", {}, part.groups.join(", ")),
    element("td", { class: STATUS_CLASS[part.status] ?? "warn" }, part.status, ...mark),
    element("td", { class: "figure" }, number(part.said)),
    element("td", { title: part.source }, element("code", {}, fileAndLine(part))),
  );
}

/** @param {number} first */
function showRows(first) {
  if (first < 0 || (first > 0 && first >= matching.length)) return;
  firstRow = first;
  const shown = matching.slice(first, first + PAGE_ROWS);
  const last = first + shown.length;
  byId("rows").replaceChildren(...shown.map((entry) => tableRow(entry.part)));
  byId("shown").textContent = last ? `${number(first + 1)} to ${number(last)} of ${number(matching.length)}` : "No line matches your search.";
  // A button that is truly disabled would drop the keyboard's focus.
  byId("previous").ariaDisabled = String(first === 0);
  byId("next").ariaDisabled = String(last === matching.length);
}

/** The words that a row shows. A narrow screen shows neither the pool nor the file. */
function shownWords() {
  const isWide = headers.every((header) => header.offsetWidth > 0);
  return (/** @type {Part} */ part) => (isWide ? `${part.text} ${part.groups} ${fileAndLine(part)}` : part.text).toLowerCase();
}

function applyFilters() {
  const typed = search.value.trim();
  const words = typed.toLowerCase().split(/\s+/);
  const shownBy = shownWords();
  matching = entries.filter(
    ({ part, statuses }) =>
      (!pool.value || part.groups.includes(pool.value)) &&
      (!status.value || statuses.includes(status.value)) &&
      (part.key === typed || words.every((word) => shownBy(part).includes(word))),
  );
  showRows(0);
}

/**
 * The address holds the filters, so that Back, a reload and a bookmark all bring them back.
 * @param {"pushState" | "replaceState"} how
 */
function writeAddress(how) {
  const address = new URL("#parts", location.href);
  for (const [name, { value }] of filters) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  if (host) host.dataset.filters = address.search;
  else history[how](null, "", address);
}

function readAddress() {
  const wanted = new URLSearchParams(host?.dataset.filters ?? location.search);
  for (const [name, control] of filters) control.value = wanted.get(name) ?? "";
  for (const menu of [pool, status]) menu.selectedIndex = Math.max(menu.selectedIndex, 0);
  applyFilters();
}

/** @param {HTMLElement} header */
function sortBy(header) {
  const column = /** @type {Column} */ (header.dataset.field);
  const descending = header.ariaSort ? header.ariaSort === "ascending" : column === "said";
  for (const each of headers) each.ariaSort = null;
  header.ariaSort = descending ? "descending" : "ascending";
  /** @type {(one: Part, other: Part) => number} */
  const compare = (one, other) => (column === "said" ? one.said - other.said : collator.compare(`${one[column]}`, `${other[column]}`));
  entries.sort((one, other) => (descending ? -1 : 1) * compare(one.part, other.part));
  applyFilters();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  const part = partsByKey.get(link?.dataset.part ?? "");
  if (part) {
    event.preventDefault();
    showPart(part);
  } else if (link?.dataset.pool) {
    event.preventDefault();
    [pool.value, status.value, search.value] = [link.dataset.pool, "", ""];
    writeAddress("pushState");
    applyFilters();
    byId("parts").scrollIntoView();
    pool.focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLSelectElement} menu
 * @param {string[]} values
 */
function offerChoices(menu, values) {
  for (const value of [...new Set(values)].sort(collator.compare)) menu.append(element("option", { value }, value));
}

offerChoices(pool, entries.flatMap((entry) => entry.part.groups));
offerChoices(status, entries.flatMap((entry) => entry.statuses));
byId("assumed-note").hidden = !parts.some((part) => part.assumed);
for (const link of byId("dialogues").querySelectorAll("a")) {
  link.classList.toggle("own", partsByKey.get(link.dataset.part ?? "")?.status !== "base");
}
for (const [, control] of filters) {
  control.addEventListener("input", () => {
    applyFilters();
    writeAddress("replaceState");
  });
}
window.addEventListener("popstate", readAddress);
for (const header of headers) header.addEventListener("click", () => sortBy(header));
byId("previous").addEventListener("click", () => showRows(firstRow - PAGE_ROWS));
byId("next").addEventListener("click", () => showRows(firstRow + PAGE_ROWS));
document.addEventListener("click", followLink);
headers.filter((header) => header.dataset.field === "said").forEach(sortBy);
readAddress();
addCopyButtons();
