// The tab Dialogues. Its cards are styled as those of the report are.

import { ask } from "./library.ts";
import type { Choice, Dialogue, Requests } from "./protocol.ts";
import { card, paragraphs } from "./show.ts";
import { Tab } from "./tab.ts";

const query: Requests["dialogues"][0] = { chosen: {}, seed: 1 };

export const dialogues = new Tab(
  "dialogue-tab",
  () => ask("dialogues", query),
  ({ choices, refusal, notes, dialogues: all }) => {
    const focused = document.activeElement?.id;
    byId("scene").replaceChildren(...choices.map(menu));
    if (focused?.startsWith("scene-")) byId(focused).focus({ preventScroll: true });
    const source = query.replay ? ["This dialogue is from the report, so the scene above does not apply to it."] : [];
    const cards = element("div", { class: "dialogues" }, ...all.map(talk));
    dialogues.body.replaceChildren(...(refusal ? [card(refusal)] : []), ...paragraphs([...source, ...notes], "warn"), cards);
  },
);

/** Without a seed, goes back to the scene. */
export function replay(seed?: string): void {
  query.replay = seed;
  void dialogues.refresh();
}

function menu({ name, label, value, options }: Choice): HTMLElement {
  const select = element("select", { id: `scene-${name}` }) as HTMLSelectElement;
  const groups = new Map<string | null, HTMLElement>([[null, select]]);
  for (const option of options) {
    if (!groups.has(option.group)) groups.set(option.group, select.appendChild(element("optgroup", { label: option.group ?? "" })));
    groups.get(option.group)?.append(element("option", { value: option.value }, option.label));
  }
  select.value = value;
  select.addEventListener("change", () => {
    query.chosen[name] = select.value;
    replay();
  });
  return element("label", {}, label, select);
}

function talk({ setting, lines }: Dialogue): HTMLElement {
  const bubbles = lines.flatMap(({ speaker, isFirst, before, pieces }) => {
    const words = pieces.flatMap(({ text, place }) => [" ", place ? element("u", { title: place }, text) : text]);
    const places = pieces.flatMap(({ place }) => (place ? [element("code", { class: "place faint" }, place)] : []));
    const bubble = element("p", { class: `bubble ${isFirst ? "first" : "second"}` }, element("b", {}, speaker), ...words, ...places);
    return [...paragraphs(before ? [before] : [], "faint pause"), bubble];
  });
  const said = lines.length > 0 ? bubbles : paragraphs(["They find nothing to say."]);
  return element("article", { class: "card" }, ...paragraphs([setting], "faint"), ...said);
}

byId("others").addEventListener("click", () => {
  if (!query.replay) query.seed++;
  replay();
});
