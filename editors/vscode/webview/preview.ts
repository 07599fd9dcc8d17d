// The preview's page. Everything that the server sends becomes a text node.

import type { Answer, Choice, Dialogue, FromPage, Judgement, Pair, Part, Picked, ToPage } from "../src/protocol.ts";

const editor = acquireVsCodeApi<Picked>();
let picked = editor.getState() ?? { request: "preview", choices: {}, seed: 1 };
let shown: Answer | undefined;

function send(message: FromPage): void {
  editor.postMessage(message);
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The control that had the focus gets it back, by its id. */
function fill(selector: string, ...children: (Node | string)[]): void {
  const focused = document.hasFocus() ? document.activeElement?.id : undefined;
  document.querySelector(selector)?.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function pick(change: Partial<Picked>): void {
  const isOtherView = change.request !== undefined && change.request !== picked.request;
  picked = editor.setState({ ...picked, ...change });
  const tab = (request: Picked["request"], label: string): Node =>
    element("button", { id: request, ariaPressed: String(request === picked.request), onclick: () => pick({ request }) }, label);
  fill("nav", tab("preview", "Dialogues"), tab("pairs", "Proofreading"));
  if (isOtherView || !shown) show({ line: null, notes: ["Listening to the villagers…"] });
  send({ type: "pick", picked });
}

/** A button would not wrap with the words around it. */
function part({ key, text, location, current }: Part, id: string): Node {
  const words = element("span", { id, title: key, className: current ? "current" : "" }, text);
  if (!location) return words;
  const open = (): void => send({ type: "open", location });
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key === "Enter") open();
  };
  return Object.assign(words, { role: "link", tabIndex: 0, onclick: open, onkeydown });
}

function choice({ name, label, value, options }: Choice): Node {
  const select = element("select", { id: `choice-${name}` });
  const groups = new Map<string | null, HTMLElement>([[null, select]]);
  for (const { group, ...option } of options) {
    const parent = groups.get(group) ?? select.appendChild(element("optgroup", { label: group ?? "" }));
    groups.set(group, parent);
    parent.append(element("option", { value: option.value }, option.label));
  }
  select.value = value;
  select.onchange = () => pick({ choices: { ...picked.choices, [name]: select.value } });
  return element("div", {}, element("label", { htmlFor: select.id }, label), select);
}

function dialogue({ setting, lines }: Dialogue, number: number): Node {
  const rows = lines.flatMap(({ speaker, before, parts }, row) => [
    ...(before ? [element("p", { className: "aside" }, before)] : []),
    element("b", {}, speaker),
    element("p", {}, ...parts.flatMap((it, column) => [part(it, `part-${number}-${row}-${column}`), " "])),
  ]);
  return element("article", { className: "dialogue" }, element("p", { className: "aside" }, setting), ...rows);
}

function pair({ cue, reply, heard, status }: Pair): Node {
  const id = `${cue.key} ${reply.key}`;
  const button = (wanted: Judgement, label: string): Node => {
    const onclick = (): void => send({ type: "judge", cue: cue.key, reply: reply.key, status: wanted === status ? "new" : wanted });
    return element("button", { id: `${wanted} ${id}`, ariaPressed: String(wanted === status), onclick }, label);
  };
  return element(
    "article",
    { className: status, role: "group", ariaLabel: `${cue.text} ${reply.text}` },
    element("p", {}, part(cue, `cue ${id}`)),
    element("p", { className: "reply" }, part(reply, `reply ${id}`)),
    element("p", {}, button("accepted", "Accept"), button("rejected", "Reject"), element("span", { className: "aside" }, `${status}, ${heard}`)),
  );
}

function show(answer: Answer): void {
  if (JSON.stringify(answer) === JSON.stringify(shown)) return;
  if (answer.line?.key !== shown?.line?.key) fill("[role=status]");
  shown = answer;
  const { line, notes, choices = [], dialogues = [], pairs = [], footer = "" } = answer;
  const more = element("button", { id: "more", onclick: () => pick({ seed: picked.seed + 1 }) }, "Other dialogues");
  fill(
    "main",
    ...(line ? [element("h1", {}, part(line, "line"))] : []),
    element("div", { className: "choices" }, ...choices.map(choice)),
    ...notes.map((note) => element("p", { className: "note" }, note)),
    ...dialogues.map(dialogue),
    ...(dialogues.length > 0 ? [more] : []),
    ...pairs.flatMap((it, index) => [...(it.group === pairs[index - 1]?.group ? [] : [element("h2", {}, it.group)]), pair(it)]),
    element("p", { className: "aside" }, footer),
  );
}

window.addEventListener("message", ({ data }: MessageEvent<ToPage>) => {
  if (data.type === "error") {
    fill("[role=status]", element("span", { className: "error" }, data.message));
  } else if (data.type === "judged") {
    const judged = (it: Pair): Pair => (it.cue.key === data.cue && it.reply.key === data.reply ? { ...it, status: data.status } : it);
    if (shown?.pairs) show({ ...shown, pairs: shown.pairs.map(judged) });
    fill("[role=status]", data.message);
  } else if (data.request === picked.request) {
    document.querySelector(".error")?.remove();
    show(data.answer);
  }
});

pick({});
