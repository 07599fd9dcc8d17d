// The tab Findings.

import { ask, check } from "./library.ts";
import { card, downloadEdits, paragraphs } from "./show.ts";
import { Tab } from "./tab.ts";

export const findings = new Tab("findings", check, ({ summary, notes, count, fixable, findings: all }) => {
  const [verdict = "", ...more] = summary;
  byId("count").textContent = number(count);
  byId("fix").hidden = fixable === 0;
  findings.body.replaceChildren(element("h2", {}, verdict), ...paragraphs([...notes, ...more], "faint small"), ...all.map(card));
});

byId("fix").addEventListener("click", () => findings.act(async () => downloadEdits("fixed-files.zip", await ask("fix", {}))));
