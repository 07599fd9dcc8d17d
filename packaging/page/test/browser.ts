// Drives the page in Chromium, from a file: URL.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type FrameLocator, type Locator, type Page, chromium } from "playwright-core";

export function launch(...args: string[]): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium")).find((path) => existsSync(path));
  return chromium.launch({ executablePath: process.env.TOWNSTEAD_CHROMIUM ?? onPath, args: ["--disable-gpu", ...args] });
}

export async function load(page: Page, path: string): Promise<void> {
  page.setDefaultTimeout(90_000);
  await page.goto(pathToFileURL(resolve(path)).href);
}

/** Drags files and folders from the disk to the middle of the page. */
export async function drop(page: Page, ...paths: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
  // The count is emptied when the page takes the drop, so this mark tells the old results from the new.
  await page.evaluate(() => document.getElementById("count")?.appendChild(document.createElement("wbr")));
  for (const type of ["dragEnter", "dragOver", "drop"] as const) await session.send("Input.dispatchDragEvent", { type, x: 200, y: 500, data });
  await page.locator("#count:not(:has(wbr)), #problem article").first().waitFor({ state: "attached" });
}

/** Waits until a panel has its answer or its refusal. */
export async function settled(page: Page, id: string): Promise<Locator> {
  await page.locator(`#${id}:not([data-state="stale"])`).waitFor({ state: "attached" });
  return page.locator(`#${id}`);
}

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole("tab", { name }).click();
}

/** The frame in a panel, once its script has run. */
export async function frameIn(page: Page, id: string): Promise<FrameLocator> {
  const frame = (await settled(page, id)).frameLocator("iframe");
  await frame.locator("#shown:not(:empty), #left:not(:empty)").waitFor({ state: "attached" });
  return frame;
}

export async function downloaded(page: Page, button: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}
