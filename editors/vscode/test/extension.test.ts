// The packaged extension, as a writer uses it. The steps share one editor, and each goes on from the one before.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { COMMON_FOLDERS, OUR_FOLDERS } from "../src/folders.ts";
import { Editor, eventually, variable, write } from "./editor.ts";

const repository = path.join(import.meta.dirname, "../../..");
const binary = variable("TOWNSTEAD_BINARY");

const MARKUP = "<img src=x onerror=alert(1)><b>Hi</b> [run](command:workbench.action.closeWindow)";
const MY_LINES = `// The game allows this comment.
{
  "schema": "townstead:dialogue_line/v1",
  "pool": "greeting",
  "lines": {
    "kettle": "The kettle is on.",
    "markup": "${MARKUP}"
  }
}
`;

function read(...steps: string[]): string {
  return readFileSync(path.join(...steps), "utf8");
}

await test("the extension has the program's version, and knows its folders", (context) => {
  const folder = mkdtempSync(path.join(tmpdir(), "townstead-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const { version } = JSON.parse(read(import.meta.dirname, "../package.json")) as { version: string };
  assert.equal(execFileSync(binary, ["--version"], { encoding: "utf8" }), `townstead ${version}\n`);
  execFileSync(binary, ["init", folder]);
  const settings = JSON.parse(read(folder, ".vscode/settings.json")) as { "json.schemas": { fileMatch: string[] }[] };
  const files = settings["json.schemas"].flatMap(({ fileMatch }) => fileMatch.map((glob) => glob.replace(/\*+/g, "any")));
  assert.ok(files.length > 0);
  assert.deepEqual(files.filter((file) => !OUR_FOLDERS.test(file) && !COMMON_FOLDERS.test(file)), []);
});

await test("the extension in VS Code", async (context) => {
  const scratch = mkdtempSync(path.join(tmpdir(), "townstead-"));
  const editor = await Editor.start(path.join(scratch, "home"));
  context.after(async () => {
    await editor.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  const { keyboard } = editor.page;
  const { webview } = editor;
  const problems = editor.find(".markers-panel .marker-message-details-container");
  const statusItem = '.statusbar [id="townstead.townstead.status"]';

  let hasFailed = false;
  const step = (name: string, body: () => Promise<void>): Promise<void> =>
    context.test(name, { skip: hasFailed }, async () => {
      await body().catch(async (error: unknown) => {
        hasFailed = true;
        await editor.page.screenshot({ path: path.join(path.dirname(variable("TOWNSTEAD_VSIX")), "failure.png") });
        throw error;
      });
    });

  await step("it leaves other JSON alone, and starts a pack", async () => {
    const folder = path.join(scratch, "my $(first) pack");
    write(path.join(folder, "site/data/menu/lang/en.json"), "{}");
    await editor.openFolder(folder);
    await editor.open("en.json");
    await editor.command("Townstead: Start a Pack");
    await editor.choose("voice");
    await editor.see(".quick-input-list", "Another folder");
    assert.equal(await editor.find(statusItem).count(), 0);
    assert.equal(await editor.find(".statusbar", "Townstead JSON").count(), 0);
    await editor.choose("my ");
    await editor.see(`${statusItem}[aria-label*="base: builtin"]`);
    assert.ok(existsSync(path.join(folder, "data/my_first_pack/dialogue_voice/ferry.json")));
  });

  const pack = path.join(scratch, "highfold");
  const [other, mark] = [path.join(pack, "other-program"), path.join(scratch, "other-program-ran")];

  await step("an untrusted workspace gets the bundled program, whatever it asks for", async () => {
    cpSync(path.join(repository, "samples/highfold"), pack, { recursive: true });
    execFileSync(binary, ["init", pack]);
    write(path.join(pack, "data/highfold/dialogue_line/mine.json"), MY_LINES);
    write(other, `#!/bin/sh\ntouch '${mark}'\nexec '${binary}' "$@"\n`, 0o755);
    const settings = JSON.parse(read(pack, ".vscode/settings.json")) as object;
    write(path.join(pack, ".vscode/settings.json"), JSON.stringify({ ...settings, "townstead.path": other }));
    await editor.openFolder(pack);
    await editor.see(`${statusItem}[aria-label*="base: builtin"]`);
    assert.ok(!existsSync(mark));
  });

  await step("unsaved text gets each finding once", async () => {
    await editor.command("View: Focus Problems");
    await editor.goTo("mine.json", 6, 33);
    await keyboard.insertText(" {nobody}");
    await editor.see(".markers-panel", "{nobody}");
    await editor.find(".squiggly-error").first().waitFor({ state: "attached" });
    await keyboard.press("End");
    await keyboard.insertText(",");
    await eventually(async () => assert.match((await problems.allInnerTexts()).join("|"), /^[^|]*invalid-json[^|]*$/));
    await editor.command("File: Revert File");
    await editor.see(".markers-panel", "No problems");
  });

  await step("a file can be formatted", async () => {
    await editor.goTo("mine.json", 4, 11);
    await keyboard.insertText("    ");
    await editor.see(".statusbar", "Ln 4, Col 15");
    await editor.command("Format Document");
    await editor.see(".statusbar", "Ln 4, Col 11");
    await editor.command("File: Revert File");
  });

  await step("completion and hover come once, and a line has a hint", async () => {
    await editor.goTo("mine.json", 4, 22);
    await keyboard.press("Enter");
    await keyboard.press("Control+Space");
    await editor.see(".suggest-widget .monaco-list-row");
    await keyboard.type('"voic');
    await eventually(async () => assert.equal(await editor.find(".suggest-widget .monaco-list-row", /^"?voice/).count(), 1));
    await keyboard.press("Escape");
    await editor.command("File: Revert File");
    await editor.goTo("mine.json", 4, 6);
    await editor.command("Show or Focus Hover");
    await editor.see(".monaco-hover", "added to");
    assert.equal((await editor.find(".monaco-hover", "added to").innerText()).split("added to").length, 2);
    await keyboard.press("Escape");
    await editor.see(".view-line", /kettle.*(heard|conversations)/);
  });

  await step("the preview follows the cursor and the typing, and keeps markup as text", async () => {
    await editor.goTo("mine.json", 6, 33);
    await editor.command("Townstead: Open the Preview");
    await webview.locator(".current", { hasText: "The kettle is on." }).first().waitFor();
    await editor.goTo("mine.json", 6, 32);
    await keyboard.type(" again");
    await webview.locator(".current", { hasText: "The kettle is on again." }).first().waitFor();
    await editor.goTo("mine.json", 7, 20);
    await webview.locator(".current", { hasText: MARKUP }).first().waitFor();
    assert.equal(await webview.locator("main :is(img, a, span b)").count(), 0);
    await editor.command("File: Revert File");
  });

  await step("a scene can be picked, and a part leads to its source", async () => {
    await editor.goTo("stray_offer.json", 5, 30);
    await webview.locator(".current", { hasText: "help you fetch her" }).first().waitFor();
    await webview.getByLabel("Weather").selectOption("rain");
    await eventually(async () => {
      const settings = await webview.locator(".dialogue > :first-child").allInnerTexts();
      assert.ok(settings.length > 0 && settings.every((it) => it.includes("rain")), settings.join("\n"));
    });
    if (process.env.TOWNSTEAD_BLESS) {
      await editor.command("View: Toggle Panel Visibility");
      await editor.command("View: Toggle Primary Side Bar Visibility");
      await editor.see(".view-line", "conversations");
      // The commands above leave a tooltip over the tabs.
      await editor.page.screenshot({ path: path.join(repository, "docs/images/editor.png"), style: ".context-view { display: none !important }" });
    }
    await webview.locator('.dialogue [title*="stray_report"]').first().click();
    await editor.see(".editor-group-container.active .tab.active", "stray_report");
  });

  await step("a pair can be rejected with the keyboard, and that can be undone", async () => {
    await editor.goTo("stray_offer.json", 5, 30);
    await webview.locator("h1", { hasText: "help you fetch her" }).waitFor();
    await webview.getByRole("button", { name: "Proofreading" }).click();
    const pair = webview.getByRole("group", { name: /cabbages.*fetch her/ });
    await pair.getByRole("button", { name: "Reject" }).press("Enter");
    await pair.locator("button[aria-pressed=true]:focus", { hasText: "Reject" }).waitFor();
    assert.match(read(pack, "townstead-proofread.txt"), /^reject \S+fetch after \S+cabbages/m);
    await keyboard.press("Enter");
    await eventually(() => assert.doesNotMatch(read(pack, "townstead-proofread.txt"), /^reject/m));
    await editor.command("View: Close All Editors");
  });

  await step("the zip is made from saved files, and a refusal is shown", async () => {
    const zip = path.join(pack, "highfold.zip");
    await editor.goTo("mine.json", 6, 33);
    await keyboard.insertText(" {nobody}");
    await editor.see(".tab.dirty");
    await editor.command("Townstead: Make the Zip");
    await editor.find(".monaco-dialog-box .monaco-button", "Save").click();
    await editor.see(".notification-toast", "No zip was written");
    assert.ok(!existsSync(zip));
    write(path.join(pack, "data/highfold/dialogue_line/mine.json"), MY_LINES);
    await editor.command("Townstead: Make the Zip");
    await editor.see(".notification-toast", "Wrote highfold.zip");
    assert.ok(existsSync(zip));
  });

  await step("the report opens, and the user's own setting chooses the program", async () => {
    assert.ok(!existsSync(mark));
    write(path.join(scratch, "home/Machine/settings.json"), JSON.stringify({ "townstead.path": other }));
    await eventually(() => assert.ok(existsSync(mark)));
    await editor.command("Townstead: Open the Report");
    await webview.getByRole("heading", { name: "What to write next" }).waitFor();
    // The page's script adds these.
    await webview.getByRole("button", { name: "Copy" }).first().waitFor({ state: "attached" });
  });
});
