import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import type { Browser, FrameLocator, Locator, Page } from "playwright-core";
import { downloaded, drop, frameIn, launch, load, openTab, settled } from "./browser.ts";
import { Folder, ROOT } from "./packs.ts";

const PAGE = process.env.TOWNSTEAD_PAGE ?? "";
const GREETINGS = "highfold/data/highfold/dialogue_line/greeting.json";
const chromium = await launch();
after(() => chromium.close());

/** Each test also fails if the page makes a request, or if a script fails or is blocked. */
function pageTest(name: string, body: (page: Page, folder: Folder) => Promise<void>, own?: () => Promise<Browser>): void {
  void test(name, async () => {
    const browser = (await own?.()) ?? chromium;
    const [page, folder, faults] = [await browser.newPage({ viewport: { width: 1100, height: 760 } }), new Folder(), [] as string[]];
    page.context().on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().endsWith(PAGE)) faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await load(page, PAGE);
      await body(page, folder);
      assert.deepEqual(faults, []);
    } finally {
      folder.remove();
      await (own ? browser : page).close();
    }
  });
}

const named = (within: Page | Locator | FrameLocator, name: string | RegExp): Locator => within.getByRole("button", { name });

async function json(page: Page, id: string): Promise<string> {
  return (await downloaded(page, named(await settled(page, id), "Download as JSON"))).toString();
}

async function assertSameCheck(page: Page, folder: Folder, words: string): Promise<void> {
  assert.equal(await json(page, "findings"), folder.townstead(`check --format json ${words}`).stdout);
}

async function proofread(page: Page): Promise<FrameLocator> {
  await openTab(page, "Proofreading");
  await page.selectOption("#proofreading-length", "20000");
  await page.click("#proofread");
  return frameIn(page, "proofreading");
}

function unzipped(zip: Buffer): [string, string][] {
  return Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]);
}

function addLines(folder: Folder, lines: object): void {
  const file = JSON.parse(folder.read(GREETINGS)) as { lines: object };
  folder.write(GREETINGS, JSON.stringify({ ...file, lines: { ...file.lines, ...lines } }, null, 2));
}

pageTest("the JSON of check, simulate and sample is the program's, byte for byte", async (page, folder) => {
  await drop(page, folder.at("highfold"));
  await assertSameCheck(page, folder, "highfold");
  await openTab(page, "Report");
  await page.selectOption("#report-length", "10000");
  assert.equal(await json(page, "report"), folder.townstead("simulate highfold --format json --conversations 10000").stdout);
  await openTab(page, "Dialogues");
  assert.equal(await json(page, "dialogue-tab"), folder.townstead("sample highfold --format json --count 6").stdout);
  const scene = { speaker: "senior", weather: "rain", locale: "de_de", topic: "highfold:stray" };
  for (const [name, value] of Object.entries(scene)) await page.selectOption(`#scene-${name}`, value);
  await named(page, "Show other dialogues").click();
  const flags = Object.entries(scene).map(([name, value]) => `--${name} ${value}`).join(" ");
  assert.equal(await json(page, "dialogue-tab"), folder.townstead(`sample highfold --format json --count 6 --seed 2 ${flags}`).stdout);
  assert.match(await page.innerText("#dialogue-tab .dialogues"), /senior.*in rain/);
});

pageTest("picked folders, zips, a jar and a folder of packs count as in a terminal", async (page, folder) => {
  await page.setInputFiles("#folder-input", folder.at("broken"));
  await assertSameCheck(page, folder, "broken");
  await page.setInputFiles("#zip-input", folder.zip("deep.zip", folder.at("broken"), "extra/"));
  await assertSameCheck(page, folder, "deep.zip");
  await page.setInputFiles("#jar-input", folder.zip("townstead-1.jar", join(ROOT, "base")));
  await assertSameCheck(page, folder, "deep.zip --base townstead-1.jar");
  await drop(page, folder.zip("flat.zip", folder.at("highfold")));
  await assertSameCheck(page, folder, "flat.zip --base townstead-1.jar");
  await named(page, "Remove the jar").click();
  await assertSameCheck(page, folder, "flat.zip");
  cpSync(folder.at("broken"), folder.at("datapacks/one"), { recursive: true });
  cpSync(folder.at("flat.zip"), folder.at("datapacks/two.zip"));
  await drop(page, folder.at("datapacks"), folder.at("townstead-1.jar"));
  await assertSameCheck(page, folder, "datapacks --base townstead-1.jar");
  assert.match(await page.innerText("#findings"), /Found dialogue in datapacks\/one and datapacks\/two.zip/);
});

pageTest("it works from a static host, where a folder is listed in another way", async (page, folder) => {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE)));
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done).unref());
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${PAGE}`);
  await drop(page, folder.at("highfold"));
  await assertSameCheck(page, folder, "highfold");
  await frameIn(page, "report");
  server.close();
});

pageTest("a folder's settings and baseline count", async (page, folder) => {
  cpSync(folder.at("broken"), folder.at("project/pack"), { recursive: true });
  folder.write("project/townstead.toml", 'packs = ["pack"]\nbaseline = "old.toml"\n[matrix]\nmods = [[], ["create"]]\n');
  folder.townstead("check --config project/townstead.toml --write-baseline");
  await drop(page, folder.at("project"));
  await assertSameCheck(page, folder, "--config project/townstead.toml");
  assert.match(await page.innerText("#findings"), /The baseline hides \d+ known findings/);
  await frameIn(page, "report");
  folder.write("project/townstead.toml", 'packs = ["pack"]\nbaselin = "old.toml"\n');
  await drop(page, folder.at("project"));
  assert.equal(await (await settled(page, "findings")).locator(".notice mark").innerText(), "baselin");
});

pageTest("wrong and oversized files get the program's message, and the page lives on", async (page, folder) => {
  folder.write("notes.txt", "hello");
  folder.write("photos/cat.png", "meow");
  folder.write("cut.zip", readFileSync(folder.zip("whole.zip", folder.at("highfold"))).subarray(0, 5000));
  for (let index = 0; index < 20; index++) folder.huge(`vast/data/vast/dialogue_line/${index}.json`, 15 << 20);
  for (const name of ["notes.txt", "photos", "cut.zip", "vast"]) {
    await drop(page, folder.at(name));
    const shown = await (await settled(page, "findings")).locator(".notice p").first().innerText();
    assert.equal(shown.replace("error", "error:"), folder.townstead(`check ${name}`).stderr.trim());
  }
  // Neither of these would fit in the page's memory.
  folder.huge("highfold/data/highfold/dialogue_line/huge.json", 5 * 2 ** 30);
  folder.huge("highfold/trailer.mp4", 5 * 2 ** 30);
  await drop(page, folder.at("highfold"));
  await assertSameCheck(page, folder, "highfold");
  assert.match(await page.innerText("#findings"), /16 MiB/);
  await page.setInputFiles("#jar-input", folder.zip("other.jar", folder.at("broken")));
  assert.match(await (await settled(page, "findings")).innerText(), /other.jar cannot be the base/);
  await named(page, "Remove the jar").click();
  await drop(page, folder.at("broken"));
  await assertSameCheck(page, folder, "broken");
});

pageTest("the keyboard alone tries a sample, and each finding has its source line", async (page, folder) => {
  for (let step = 0; step < 5; step++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const first = (await settled(page, "findings")).locator("article").first();
  const [file = "", line] = (await first.locator("p").nth(1).innerText()).split(", line ");
  assert.equal((await first.locator("pre").innerText()).trim(), folder.read(file).split("\n")[Number(line) - 1]?.trim());
  if (process.env.TOWNSTEAD_BLESS) {
    await frameIn(page, "report");
    await page.screenshot({ path: join(ROOT, "docs/images/page.png") });
  }
  await page.keyboard.press("End");
  for (const key of ["Tab", "ArrowUp", "ArrowUp", "Tab", "Enter"]) await page.keyboard.press(key);
  const frame = await frameIn(page, "proofreading");
  await page.waitForFunction(() => document.activeElement?.tagName === "IFRAME");
  await page.keyboard.press("y");
  assert.equal(await frame.locator("#download").innerText(), "Download 1 judgement");
});

pageTest("every tab fits 390 px, in the dark too", async (page) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: "dark" });
  const fits = (it: Locator): Promise<boolean> => it.evaluate((box) => box.scrollWidth <= box.clientWidth);
  assert.ok(await fits(page.locator("html")));
  await named(page, "with mistakes").click();
  const frames = [await frameIn(page, "report"), await proofread(page)];
  await openTab(page, "Dialogues");
  await settled(page, "dialogue-tab");
  const boxes = [...(await page.locator("html, [role=tabpanel]").all()), ...frames.map((frame) => frame.locator("html"))];
  for (const [index, box] of boxes.entries()) assert.ok(await fits(box), `box ${index}`);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(23, 24, 27)");
});

pageTest("Stop ends the worker, and the other tabs still work", async (page) => {
  await named(page, /^Try a sample$/).click();
  await openTab(page, "Report");
  await page.selectOption("#report-length", "10000000");
  await page.locator('#progress[value][max="10000000"]').waitFor();
  const worker = page.workers().at(-1);
  await Promise.all([worker?.waitForEvent("close") ?? assert.fail(), named(page, "Stop").click()]);
  assert.match(await (await settled(page, "report")).innerText(), /You stopped this/);
  await openTab(page, "Dialogues");
  assert.equal(await (await settled(page, "dialogue-tab")).locator("article").count(), 6);
});

pageTest(
  "running out of memory gives a message, and the page lives on",
  async (page, folder) => {
    for (let index = 0; index < 8; index++) folder.write(`highfold/data/highfold/dialogue_line/${index}.json`, " ".repeat(15 << 20));
    await drop(page, folder.at("highfold"));
    assert.match(await (await settled(page, "findings")).innerText(), /out of memory/);
    await drop(page, folder.at("broken"));
    await assertSameCheck(page, folder, "broken");
  },
  () => launch("--js-flags=--wasm-max-mem-pages=1500"),
);

pageTest("the report's links and filters work in its frame, and nothing needs a terminal", async (page, folder) => {
  await drop(page, folder.at("broken"));
  await openTab(page, "Report");
  const frame = await frameIn(page, "report");
  for (const text of [await frame.locator("main").textContent(), await frame.locator("header").textContent(), await page.textContent("#findings")]) {
    assert.doesNotMatch(text ?? "", /townstead (check|sample|explain|simulate)| --[a-z]/);
  }
  await frame.getByRole("link", { name: "Your lines", exact: true }).click();
  assert.ok(await frame.locator("#parts").evaluate((it) => it.getBoundingClientRect().top < innerHeight));
  await frame.locator("[data-pool]").first().click();
  assert.notEqual(await frame.locator("#pool").inputValue(), "");
  const talk = frame.locator("#dialogues article").first();
  const said = await talk.locator(".bubble").allTextContents();
  await named(talk, "Read it again").click();
  const replayed = await (await settled(page, "dialogue-tab")).locator(".bubble").allInnerTexts();
  const words = (texts: string[]): string => texts.join(" ").replace(/\s+/g, " ").trim();
  assert.equal(words(replayed), words(said));
});

pageTest("dropping again keeps the tab, the scene, the scroll, the filters and the judgements", async (page, folder) => {
  await drop(page, folder.at("highfold"));
  await openTab(page, "Report");
  await page.selectOption("#report-length", "10000");
  await (await frameIn(page, "report")).locator("#search").fill("ewe");
  let pairs = await proofread(page);
  await pairs.locator("#next").click();
  await page.keyboard.press("n");
  const reply = await pairs.locator("#reply").innerText();
  await openTab(page, "Dialogues");
  await page.selectOption("#scene-time", "night");
  await (await settled(page, "dialogue-tab")).evaluate((it) => (it.scrollTop = 120));

  // Even a drop that is refused does not lose the place.
  await drop(page, folder.write("notes.txt", "hello"));
  await settled(page, "findings");
  addLines(folder, { wrong: "Hello, {nobody}." });
  await drop(page, folder.at("highfold"));
  assert.equal(await (await settled(page, "dialogue-tab")).evaluate((it) => it.scrollTop), 120);
  assert.equal(await page.getByRole("tab", { selected: true }).innerText(), "Dialogues");
  assert.equal(await page.inputValue("#scene-time"), "night");
  assert.match((await page.textContent("#findings")) ?? "", /nobody/);
  const report = await frameIn(page, "report");
  assert.equal(await report.locator("#search").inputValue(), "ewe");
  await page.waitForFunction(() => (document.querySelector<HTMLIFrameElement>("#report iframe")?.contentWindow?.scrollY ?? 0) > 1000);
  await openTab(page, "Proofreading");
  pairs = await frameIn(page, "proofreading");
  assert.equal(await pairs.locator("#reply").innerText(), reply);
  assert.equal(await pairs.locator("#download").innerText(), "Download 1 judgement");
  // This drop lands on the frame.
  await drop(page, folder.at("broken"));
  assert.equal(await page.innerText("#pack-name"), "broken");
});

pageTest("judgements and edited files are those that the program writes, from a folder or a zip", async (page, folder) => {
  const judgements = "highfold/townstead-proofread.txt";
  folder.write(judgements, "format 1\n# Mine.\naccept gone after lost\n");
  await drop(page, folder.at("highfold"));
  let frame = await proofread(page);
  await frame.locator("#search").fill("ewe");
  await named(frame.locator("#pools li").first(), "Reject").click();
  const text = (await downloaded(page, frame.locator("#download"))).toString();
  assert.match(text, /^# Mine.[^]*^reject /m);
  assert.match(text, /^accept gone after lost/m);
  const edited = unzipped(await downloaded(page, frame.locator("#apply")));
  assert.notEqual(edited.length, 0);

  await drop(page, folder.zip("pack.zip", folder.at("highfold")));
  frame = await frameIn(page, "proofreading");
  assert.deepEqual(unzipped(await downloaded(page, frame.locator("#apply"))), edited);

  folder.write(judgements, text);
  folder.townstead("proofread highfold --apply");
  for (const [path, contents] of edited) assert.equal(contents, folder.read(`highfold/${path}`));
});

pageTest("fixed files are those of --fix, and never replace a later edit", async (page, folder) => {
  folder.write(GREETINGS, folder.read(GREETINGS).replace('"greeting",', '"greeting"'));
  await drop(page, folder.at("highfold"));
  await settled(page, "findings");
  const fixed = unzipped(await downloaded(page, named(page, "Download fixed files")));
  folder.townstead("check highfold --fix");
  assert.deepEqual(fixed, [[GREETINGS.replace("highfold/", ""), folder.read(GREETINGS)]]);
  await named(page, "Download fixed files").click();
  await page.getByText("It has changed or moved since you dropped it").waitFor();
});

pageTest("a pack's text stays text", async (page, folder) => {
  const markup = '</script><img src=x onerror="document.title=1"><b id=bold>\u202e';
  const lines = "highfold/data/highfold/dialogue_line";
  for (const name of readdirSync(folder.at(lines))) {
    folder.write(`${lines}/${name}`, folder.read(`${lines}/${name}`).replaceAll('."', `. ${JSON.stringify(markup).slice(1)}`));
  }
  addLines(folder, { wrong: `${markup} {nobody}` });
  cpSync(folder.at("highfold"), folder.at("<img src=x>"), { recursive: true });
  await drop(page, folder.at("<img src=x>"));
  const frames = [await frameIn(page, "report"), await proofread(page)];
  await openTab(page, "Dialogues");
  for (const id of ["findings", "dialogue-tab"]) assert.match((await (await settled(page, id)).textContent()) ?? "", /<img src=x onerror/);
  assert.doesNotMatch((await page.textContent("main")) ?? "", /\u202e/);
  for (const within of [page, ...frames]) assert.equal(await within.locator("img, #bold").count(), 0);
});

void test("the policy allows no network, and each rewording still has something to reword", () => {
  const policy = /Content-Security-Policy" content="([^"]*)/.exec(readFileSync(PAGE, "utf8"))?.[1] ?? "";
  const allowed = new Set(policy.split("; ").flatMap((rule) => rule.split(" ").slice(1)).filter((it) => !it.startsWith("'sha256-")));
  assert.match(policy, /^default-src 'none'/);
  assert.deepEqual([...allowed], ["'none'", "'wasm-unsafe-eval'", "blob:", "data:"]);

  const source = (path: string): string => readFileSync(join(ROOT, "src", path), "utf8");
  const paths = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith(".rs") && it !== "report/hosted.rs");
  const [all, phrases] = [paths.map(source).join(), [...source("report/hosted.rs").matchAll(/^ {4}\(\s*"([^"]*)"/gm)]];
  assert.notEqual(phrases.length, 0);
  for (const [, phrase = ""] of phrases) assert.ok(all.includes(phrase), phrase);
});
