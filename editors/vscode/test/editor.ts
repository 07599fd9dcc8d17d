// Real VS Code, as code-server on this machine only, driven through Chromium.

import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium, type FrameLocator, type Locator, type Page } from "playwright-core";

/** Only a failing test waits this long. */
const PATIENCE_MS = 60_000;

const SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "security.workspace.trust.banner": "never",
  "security.workspace.trust.startupPrompt": "never",
  "terminal.integrated.gpuAcceleration": "off",
  // The binary is not optimised.
  "townstead.conversations": 3000,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

export function variable(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set. Run this test with check.sh.`);
}

export function write(file: string, text: string, mode?: number): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
}

/** Tries until the check passes. */
export async function eventually(check: () => unknown): Promise<void> {
  const end = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > end) throw error;
      await setTimeout(200);
    }
  }
}

function addressOf(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stdout?.on("data", (chunk: Buffer) => {
      log += chunk.toString();
      const address = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(log)?.[1];
      if (address) resolve(address);
    });
    server.on("exit", () => reject(new Error(`code-server ended:\n${log}`)));
  });
}

export class Editor {
  readonly page: Page;
  readonly stop: () => Promise<void>;
  readonly #address: string;

  /** With the packaged extension, and all of its own files in `home`. */
  static async start(home: string): Promise<Editor> {
    write(path.join(home, "User/settings.json"), JSON.stringify(SETTINGS));
    // The command `code-server` is a shell script that splits its arguments at spaces.
    const entry = path.join(variable("TOWNSTEAD_CODE_SERVER"), "share/code-server/out/node/entry.js");
    const own = [entry, "--config", `${home}/config.yaml`, "--user-data-dir", home, "--extensions-dir", `${home}/extensions`];
    const password = randomUUID();
    const env = { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: "{}", PASSWORD: password };
    execFileSync(process.execPath, [...own, "--install-extension", variable("TOWNSTEAD_VSIX")], { env });
    const serve = ["--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-proxy"];
    const server = spawn(process.execPath, [...own, ...serve], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    // Its process group holds the extension host and the language server too.
    const kill = (): void => {
      process.off("exit", kill);
      if (server.pid && server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    };
    process.once("exit", kill);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(1));
    try {
      const address = await addressOf(server);
      const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"];
      const browser = await chromium.launch({ executablePath: variable("TOWNSTEAD_CHROMIUM"), args });
      const page = await browser.newPage({ viewport: { width: 1440, height: 800 }, locale: "en-US", reducedMotion: "reduce" });
      page.setDefaultTimeout(PATIENCE_MS);
      await page.request.post(`${address}/login`, { form: { password }, maxRedirects: 0 });
      return new Editor(page, address, () => browser.close().finally(kill));
    } catch (error) {
      kill();
      throw error;
    }
  }

  private constructor(page: Page, address: string, stop: () => Promise<void>) {
    this.page = page;
    this.#address = address;
    this.stop = stop;
  }

  async openFolder(folder: string): Promise<void> {
    await this.page.goto(`${this.#address}/?folder=${encodeURIComponent(folder)}`);
    await this.see(".statusbar", "Restricted Mode");
  }

  find(selector: string, text?: string | RegExp): Locator {
    return this.page.locator(selector, { hasText: text });
  }

  async see(selector: string, text?: string | RegExp): Promise<void> {
    await this.find(selector, text).first().waitFor();
  }

  async choose(label: string): Promise<void> {
    await this.find(".quick-input-list .monaco-list-row", label).first().click();
  }

  /** The list does not grow while it is open, so it is opened until it has the entry. */
  async #quickly(typed: string, label: string): Promise<void> {
    const soon = { timeout: 5000 };
    await eventually(async () => {
      await this.find(".command-center-center").click(soon).catch(() => this.page.keyboard.press("Escape"));
      await this.find(".quick-input-box input").fill(typed, soon);
      await this.find(".quick-input-list .monaco-list-row.focused:has(.highlight)", label).waitFor(soon);
    });
    // A click could miss, because rows move while results come in.
    await this.page.keyboard.press("Enter");
  }

  async command(title: string): Promise<void> {
    await this.#quickly(`>${title}`, title);
  }

  /** In the first group of editors. */
  async open(file: string, place = ""): Promise<void> {
    const tab = this.find(".editor-group-container .tab.active").first();
    if (await tab.isVisible()) await tab.click();
    await this.#quickly(file + place, file);
    await this.see(".editor-group-container.active .tab.active", file);
  }

  /** For a file of a pack. */
  async goTo(file: string, line: number, column: number): Promise<void> {
    await this.open(file, `:${line}:${column}`);
    await this.see(".statusbar", `Ln ${line}, Col ${column}`);
    await this.see(".statusbar", "Townstead JSON");
  }

  /** The page of the only webview in view. */
  get webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview:visible").frameLocator("#active-frame");
  }
}
