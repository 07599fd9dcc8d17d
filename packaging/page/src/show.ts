// Pieces that several tabs show.

import { fromBase64 } from "./library.ts";
import type { Edited, Message } from "./protocol.ts";

const COLOURS = { error: "bad", warning: "warn", note: "faint" };

export function paragraphs(texts: string[], kind = ""): HTMLElement[] {
  return texts.map((text) => element("p", { class: kind }, text));
}

export function button(words: string, action: () => void): HTMLElement {
  const made = element("button", { type: "button" }, words);
  made.addEventListener("click", action);
  return made;
}

export function card({ severity, message, help, file, line, source, label, related, rule }: Message): HTMLElement {
  const made = element("article", { class: `card message ${severity}` });
  made.append(element("p", {}, element("b", { class: COLOURS[severity] }, severity), " ", message));
  if (file) made.append(element("p", { class: "faint" }, element("code", {}, file), `, line ${line ?? 1}`));
  if (source?.join("").trim()) {
    made.append(element("pre", {}, element("code", {}, source[0].trimStart(), element("mark", {}, source[1]), source[2])));
  }
  made.append(...paragraphs(label ? [`↑ ${label}`] : [], COLOURS[severity]), ...paragraphs(help));
  made.append(...paragraphs([...(related ?? []), ...(rule ? [`Rule: ${rule}`] : [])], "faint small"));
  return made;
}

/** Starts a download, and gives a link that starts it again. */
export function download(name: string, contents: BlobPart): HTMLElement {
  const link = element("a", { href: URL.createObjectURL(new Blob([contents])), download: name }, `Download ${name} again`);
  link.click();
  return link;
}

export function downloadEdits(name: string, { words, zip }: Edited): HTMLElement {
  const link = zip === null ? [] : [download(name, fromBase64(zip))];
  return element("div", { class: "card" }, element("p", { class: "lines" }, words.join("\n")), ...link);
}
