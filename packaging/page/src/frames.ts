// The tabs Report and Proofreading, which show the pages of `--html` in frames.

import { ask } from "./library.ts";
import { download, downloadEdits } from "./show.ts";
import { Tab } from "./tab.ts";

export const report = new Tab(
  "report",
  () => ask("report", { conversations: chosen("report-length") }),
  ({ html }) => void frame(report.body, "The report", html),
);

export const proofreading = new Tab(
  "proofreading",
  () => ask("proofread", { conversations: chosen("proofreading-length") }),
  ({ html }) => {
    const made = frame(proofreading.body, "Pairs of lines to judge", html);
    const on = (name: string, action: (judgements: { new: string }) => Promise<HTMLElement>): void =>
      made.addEventListener(name, (event) => proofreading.act(() => action({ new: (event as CustomEvent<string>).detail })));
    on("judgements", async (judgements) => {
      const { name, text } = await ask("judgements", judgements);
      return element("p", {}, download(name, text));
    });
    on("apply", async (judgements) => downloadEdits("edited-files.zip", await ask("apply", judgements)));
    // Its keys work only while it has the focus.
    if (document.activeElement === byId("proofread")) made.addEventListener("load", () => made.contentWindow?.focus());
  },
);

/** None for the usual number. */
export function chosen(menu: string): number | undefined {
  return Number((byId(menu) as HTMLSelectElement).value) || undefined;
}

/** Puts a new frame in the place of the old one. It tells of `loaded` and `replay` by events that bubble. */
function frame(parent: HTMLElement, title: string, html: string): HTMLIFrameElement {
  const [old, made] = [parent.querySelector("iframe"), element("iframe", { title, srcdoc: html }) as HTMLIFrameElement];
  const tell = (name: string, detail: unknown): boolean => made.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  const top = old?.contentWindow?.scrollY ?? 0;
  Object.assign(made.dataset, old?.dataset);
  made.addEventListener("load", () => {
    made.contentWindow?.scrollTo({ top });
    made.contentWindow?.addEventListener("click", (event) => {
      const target = (event.target as Element).closest<HTMLElement>("a, [data-replay]");
      if (!target || event.defaultPrevented) return;
      // Such a frame would look for the link's place in the page around it.
      event.preventDefault();
      const section = target.ownerDocument.getElementById(target.getAttribute("href")?.slice(1) ?? "");
      if (section) Object.assign(section, { tabIndex: -1 }).focus({ preventScroll: true });
      if (section) made.contentWindow?.scrollBy({ top: section.getBoundingClientRect().top });
      else tell("replay", target.dataset.replay);
    });
    tell("loaded", made.contentDocument);
  });
  parent.replaceChildren(made);
  return made;
}

byId("report-length").addEventListener("change", () => void report.refresh());
