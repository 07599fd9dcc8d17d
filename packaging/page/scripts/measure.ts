// Times the page from the drop of a pack: measure.ts PAGE.html PACK

import { resolve } from "node:path";
import { drop, launch, load } from "../test/browser.ts";

const ROUNDS = 3;
const [html = "", pack = ""] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));

for (let round = 0; round < ROUNDS; round++) {
  // A new browser has nothing compiled or cached.
  const browser = await launch();
  const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  const cpu = async (): Promise<number> => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, it) => sum + it.cpuTime, 0);
  await load(page, html);
  // As a person does, this gives the page a moment before the drop.
  await page.waitForTimeout(Number(process.env.WAIT_SECONDS ?? 3) * 1000);
  const moments = await page.evaluateHandle(() => {
    const times = { drop: 0, findings: 0, report: 0 };
    addEventListener("drop", () => (times.drop = performance.now()), true);
    const ready = new Promise<void>((done) => {
      new MutationObserver(() => {
        times.findings = performance.now();
        done();
      }).observe(document.querySelector("#findings .body") ?? document, { childList: true });
    });
    const loaded = new Promise((done) => addEventListener("loaded", () => done((times.report = performance.now()))));
    return { times, ready, loaded };
  });
  const start = await cpu();
  await drop(page, pack);
  await moments.evaluate((it) => it.ready);
  const checked = await cpu();
  await moments.evaluate((it) => it.loaded);
  const [simulated, times] = [await cpu(), await moments.evaluate((it) => it.times)];
  const figure = (at: number, used: number): string => `${((at - times.drop) / 1000).toFixed(2)} s (CPU ${(used - start).toFixed(2)} s)`;
  console.log(`findings ${figure(times.findings, checked)}, report ${figure(times.report, simulated)}`);
  await browser.close();
}
