/**
 * @typedef {"strangers" | "acquainted" | "friends" | "strained" | "partners"} Tie
 * @typedef {{ name: string, stage: string, personality: string, household: string | null }} Villager
 * @typedef {{ between: [string, string], changes: [number, Tie][] }} TieHistory
 * @typedef {{ day: number, who: string[], words: [string, string] }} VillageEvent
 * @typedef {{ day: number, new_share: number | null, recent_new_share: number | null }} Day
 */

/** @type {{ villagers: Villager[], player: string, ties: TieHistory[], events: VillageEvent[], days: Day[], repetitiveShare: number }} */
const village = pageData();
const slider = /** @type {HTMLInputElement} */ (byId("day"));
const focus = /** @type {HTMLSelectElement} */ (byId("focus"));

/** In the order of drawing, so that the rarer lie on top. @type {Tie[]} */
const TIES = ["acquainted", "friends", "strained", "partners"];
const RADIUS = 215;
const LONGEST_NAME = 14;
const EVENTS_AT_ONCE = 200;
const PLOT = { left: 48, top: 12, bottom: 220 };

let eventsShown = EVENTS_AT_ONCE;

/**
 * A new SVG element. Strings among the children become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {string} kind
 * @param {number[]} from
 * @param {number[]} to
 * @returns {SVGElement}
 */
function line(kind, [x1, y1], [x2, y2]) {
  return shape("line", { class: kind, x1, y1, x2, y2 });
}

/** Everyone stands in a ring, with each household together. */
const ring = [...Map.groupBy(village.villagers, (villager) => villager.household ?? villager).values()].flat();
if (village.ties.some((tie) => tie.between[1] === village.player)) {
  ring.push({ name: village.player, stage: "", personality: "", household: null });
}
const spots = new Map(
  ring.map(({ name }, place) => {
    const angle = (2 * Math.PI * place) / ring.length;
    return [name, [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)]];
  }),
);

/**
 * @param {string} name
 * @returns {number[]}
 */
function spot(name) {
  return spots.get(name) ?? [0, 0];
}

/**
 * @param {Villager} villager
 * @returns {SVGElement}
 */
function drawVillager({ name, stage, personality }) {
  const [x, y] = spot(name);
  const anchor = Math.abs(x) < 20 ? "middle" : x > 0 ? "start" : "end";
  const letters = [...name];
  const label = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
  return shape(
    "g",
    {},
    shape("title", {}, [name, personality, stage].filter(Boolean).join(", ")),
    shape("circle", { class: name === village.player ? "player" : "villager", cx: x, cy: y, r: 6 }),
    shape("text", { x: x * 1.09, y: y * 1.1 + 4, "text-anchor": anchor }, label),
  );
}

/**
 * A tie bows toward the middle, so that one between neighbours is not hidden by the ring.
 * @param {Tie} kind
 * @param {[string, string]} between
 * @returns {SVGElement}
 */
function drawTie(kind, between) {
  const [[x1, y1], [x2, y2]] = between.map(spot);
  const path = `M${x1} ${y1}Q${(x1 + x2) * 0.3} ${(y1 + y2) * 0.3} ${x2} ${y2}`;
  return shape("path", { class: kind, d: path }, shape("title", {}, `${between.join(" and ")}: ${kind}`));
}

/**
 * @param {string} kind
 * @param {string} words
 * @returns {HTMLElement}
 */
function legendEntry(kind, words) {
  return element("li", {}, shape("svg", { viewBox: "0 0 32 12", "aria-hidden": "true" }, line(kind, [5, 6], [27, 6])), words);
}

/**
 * @param {number} day
 * @param {(names: string[]) => boolean} isShown
 */
function drawGraph(day, isShown) {
  const shown = village.ties.filter((tie) => isShown(tie.between));
  const byKind = Map.groupBy(shown, (tie) => tie.changes.findLast(([since]) => since <= day)?.[1]);
  const homes = ring.flatMap(({ name, household }, place) =>
    household !== null && ring[place + 1]?.household === household ? [line("household", spot(name), spot(ring[place + 1].name))] : [],
  );
  const ties = TIES.flatMap((kind) => (byKind.get(kind) ?? []).map((tie) => drawTie(kind, tie.between)));
  const counts = TIES.map((kind) => `${kind}: ${byKind.get(kind)?.length ?? 0}`);
  byId("graph").replaceChildren(...homes, ...ties, ...ring.map(drawVillager));
  byId("graph").setAttribute("aria-label", `Pairs on day ${day}. ${counts.join(", ")}`);
  byId("legend").replaceChildren(...TIES.map((kind, place) => legendEntry(kind, counts[place])), legendEntry("household", "household"));
}

/**
 * @param {number} day
 * @param {(names: string[]) => boolean} isShown
 */
function listEvents(day, isShown) {
  const events = village.events.filter((event) => event.day <= day && isShown(event.who));
  const isCut = events.length > eventsShown;
  byId("story-shown").textContent = isCut ? `These are the latest ${number(eventsShown)} of ${number(events.length)} events.` : "";
  byId("earlier").hidden = !isCut;
  const items = events.slice(-eventsShown).reverse().map((event) =>
    element("li", {}, element("b", {}, `Day ${event.day}`), ` ${event.words[0]}`, element("small", { class: "faint" }, event.words[1])),
  );
  byId("story").replaceChildren(...(items.length > 0 ? items : [element("li", { class: "faint" }, "Nothing has happened yet.")]));
}

/** @param {number} today */
function drawCurve(today) {
  const last = village.days.length;
  const right = byId("curve").clientWidth - 4;
  const x = (/** @type {number} */ day) => PLOT.left + ((right - PLOT.left) * day) / last;
  const y = (/** @type {number} */ share) => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;
  const levels = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    line(share === village.repetitiveShare ? "stale" : "grid", [PLOT.left, y(share)], [right, y(share)]),
    shape("text", { x: PLOT.left - 6, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
  ]);
  const marked = village.days.filter(({ day }) => day % Math.ceil(last / (right < 500 ? 3 : 6)) === 0);
  const labels = marked.map(({ day }) =>
    shape("text", { x: x(day), y: PLOT.bottom + 20, "text-anchor": day === last ? "end" : "middle" }, `day ${day}`),
  );
  const dots = village.days.flatMap(({ day, new_share: share }) =>
    share === null ? [] : [shape("circle", { cx: x(day), cy: y(share), r: 2.5 })],
  );
  const trend = village.days.flatMap(({ day, recent_new_share: share }) => (share === null ? [] : [`${x(day)},${y(share)}`]));
  const marker = line("today", [x(today), PLOT.top], [x(today), PLOT.bottom]);
  byId("curve").replaceChildren(...levels, ...labels, marker, ...dots, shape("polyline", { class: "trend", points: trend.join(" ") }));
}

function show() {
  const day = slider.valueAsNumber;
  const isShown = (/** @type {string[]} */ names) => focus.value === "" || names.includes(focus.value);
  byId("day-shown").textContent = day === 0 ? "the start" : `${day} of ${slider.max}`;
  drawGraph(day, isShown);
  listEvents(day, isShown);
  drawCurve(day);
}

focus.append(...ring.map(({ name }) => element("option", { value: name }, name)));
slider.addEventListener("input", show);
focus.addEventListener("input", show);
byId("earlier").addEventListener("click", () => {
  eventsShown += EVENTS_AT_ONCE;
  show();
  byId("story").focus();
  byId("story").children[eventsShown - EVENTS_AT_ONCE].scrollIntoView({ block: "nearest" });
});
window.addEventListener("resize", () => drawCurve(slider.valueAsNumber));
show();
