// Joins the drop, the tabs and the library.

import { dialogues, replay } from "./dialogues.ts";
import { type Dropped, type Entry, added, dragged, picked, sample } from "./drop.ts";
import { findings } from "./findings.ts";
import { chosen, proofreading, report } from "./frames.ts";
import { open, showWaiting, stop } from "./library.ts";
import { card } from "./show.ts";
import { showWork } from "./status.ts";

const tabs = [findings, report, dialogues, proofreading];
type AnyTab = (typeof tabs)[number];
const handle = (tab: AnyTab): HTMLElement => byId(tab.panel.getAttribute("aria-labelledby") ?? "");

let dropped: Dropped = { pack: [] };
let current: AnyTab = findings;
/** The tab that the reader was on when a drop was refused. */
let interrupted: AnyTab | undefined;
let wantsProofreading = false;
let listing = new AbortController();

function select(tab: AnyTab): void {
  current = tab;
  for (const each of tabs) {
    Object.assign(handle(each), { ariaSelected: String(each === tab), tabIndex: each === tab ? 0 : -1 });
    each.panel.inert = each !== tab;
  }
  if (tab.isStale && (tab !== proofreading || wantsProofreading)) void tab.refresh();
}

function choose(tab: AnyTab): void {
  interrupted = undefined;
  select(tab);
  handle(tab).focus();
}

async function take(files: Dropped): Promise<void> {
  const names = [...new Set(files.pack.map(({ path }) => path.split("/")[0]))];
  const isEmpty = names.length === 0 && !files.jar;
  dropped = files;
  for (const tab of tabs) tab.forget();
  open(files);
  document.body.classList.toggle("has-pack", !isEmpty);
  byId("problem").replaceChildren();
  byId("count").replaceChildren();
  byId("pack-name").textContent = names.join(", ");
  byId("jar-name").textContent = files.jar?.path ?? "";
  byId("jar").hidden = !files.jar;
  if (isEmpty) return;
  const refusal = await findings.refresh();
  if (dropped !== files) return;
  const place = interrupted ?? current;
  interrupted = refusal && place;
  select(refusal ? findings : place);
  // A long run would keep the other tabs waiting, so that begins only when its tab is opened.
  if (!refusal && report.isStale && (chosen("report-length") ?? 0) < 1_000_000) void report.refresh();
}

function complain(message: string, help: string): void {
  byId("problem").replaceChildren(card({ severity: "error", message, help: [help] }));
}

function add(entries: Entry[]): void {
  if (entries.length > 0) void take(added(dropped, entries));
  else complain("There are no files in that.", "Drop the folder that holds pack.mcmeta and data, or a zip of the pack.");
}

async function drop(transfer: DataTransfer): Promise<void> {
  listing.abort();
  const { signal } = (listing = new AbortController());
  showWork("Listing your files…");
  const entries = await dragged(transfer, signal).catch(() => undefined);
  if (signal.aborted) return;
  showWaiting();
  if (entries) add(entries);
  else complain("The browser could not list what you dropped.", "Use the button Choose a folder, or drop a zip of the pack.");
}

function acceptDrops(target: Document): void {
  const mark = (isOver: boolean): boolean => document.body.classList.toggle("is-dragged-over", isOver);
  target.addEventListener("dragleave", () => mark(false));
  for (const name of ["dragover", "drop"] as const) {
    target.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (!mark(name === "dragover")) void drop(event.dataTransfer);
    });
  }
}

for (const [index, tab] of tabs.entries()) {
  handle(tab).addEventListener("click", () => choose(tab));
  handle(tab).addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined || event.altKey) return;
    event.preventDefault();
    choose(tabs.at(wanted % tabs.length) ?? tab);
  });
}
for (const kind of ["folder", "zip", "jar"]) {
  const input = byId(`${kind}-input`) as HTMLInputElement;
  byId(`pick-${kind}`).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const entries = picked(input.files ?? []);
    // Otherwise the same choice after an edit would be no change.
    input.value = "";
    if (kind === "jar") void take({ ...dropped, jar: entries[0] });
    else add(entries);
  });
}
for (const each of document.querySelectorAll<HTMLElement>("[data-sample]")) {
  each.addEventListener("click", () => {
    add(sample(each.dataset.sample ?? ""));
    handle(current).focus();
  });
}
byId("remove-jar").addEventListener("click", () => {
  void take({ pack: dropped.pack });
  byId("pick-jar").focus();
});
byId("proofread").addEventListener("click", () => {
  wantsProofreading = true;
  byId("proofread").textContent = "Listen again";
  byId("about-proofreading").hidden = true;
  void proofreading.refresh();
});
byId("stop").addEventListener("click", () => {
  listing.abort();
  stop();
});
document.addEventListener("loaded", (event) => acceptDrops((event as CustomEvent<Document>).detail));
document.addEventListener("replay", (event) => {
  replay((event as CustomEvent<string>).detail);
  choose(dialogues);
});
acceptDrops(document);
