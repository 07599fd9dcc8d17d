// The commands that run the program once.

import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { CancellationError, commands, type ExtensionContext, type LogOutputChannel, ProgressLocation, ViewColumn, window, workspace } from "vscode";
import { inert } from "./messages.ts";
import { conversations, program, type Ran, run } from "./program.ts";

const STARTERS = [
  { label: "lines", detail: "More lines for the mod's own pools" },
  { label: "voice", detail: "A culture with its own way of speaking" },
  { label: "topic", detail: "Something new to talk about" },
];

export class Commands {
  readonly #context: ExtensionContext;
  readonly #log: LogOutputChannel;

  constructor(context: ExtensionContext, log: LogOutputChannel) {
    this.#context = context;
    this.#log = log;
  }

  /** Gives true if the pack is in this window. */
  async init(): Promise<boolean> {
    const starter = answered(await window.showQuickPick(STARTERS, { title: "What do you want to write?" }));
    const open = (workspace.workspaceFolders ?? []).map(({ name, uri }) => ({ label: name, detail: uri.fsPath, uri }));
    const places = [...open, { label: "Another folder…", uri: undefined }];
    const title = "Where does the pack go?";
    const place = open.length > 0 ? answered(await window.showQuickPick(places, { title })).uri : undefined;
    const dialog = { title, canSelectFiles: false, canSelectFolders: true, openLabel: "Start the Pack Here" };
    const folder = place ?? answered((await window.showOpenDialog(dialog))?.[0]);
    const args = ["init", "--starter", starter.label, folder.fsPath];
    required(await this.#run("Starting a pack", args, folder.fsPath));
    if (!workspace.getWorkspaceFolder(folder)) {
      await commands.executeCommand("vscode.openFolder", folder, { forceNewWindow: open.length > 0 });
      return false;
    }
    void window.showInformationMessage("Your pack is ready. Its lines are in the folder data.");
    return true;
  }

  async report(): Promise<void> {
    const folder = await savedProject();
    const scratch = await mkdtemp(path.join(tmpdir(), "townstead-"));
    try {
      const page = path.join(scratch, "report.html");
      const args = ["simulate", "--conversations", String(conversations()), "--html", page];
      const ran = await this.#run("Simulating villages", args, folder);
      // A gate that fails is in the report.
      if (!existsSync(page)) required(ran);
      const options = { enableScripts: true, enableFindWidget: true, retainContextWhenHidden: true, localResourceRoots: [] };
      // The page has a Content-Security-Policy of its own.
      const html = await readFile(page, "utf8");
      window.createWebviewPanel("townstead.report", "Dialogue Report", ViewColumn.Active, options).webview.html = html;
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  async zip(): Promise<void> {
    const folder = await savedProject();
    const args = existsSync(path.join(folder, "pack.mcmeta")) ? ["pack", "."] : ["pack"];
    const { stdout } = required(await this.#run("Making the zip", args, folder));
    void window.showInformationMessage(inert(`In ${folder}: ${stdout.trim()}`));
  }

  async #run(title: string, args: string[], folder: string): Promise<Ran> {
    const options = { title, location: ProgressLocation.Notification, cancellable: true };
    const ran = await window.withProgress(options, (_, cancel) => run(program(this.#context), args, folder, cancel));
    this.#log.info(`townstead ${args.join(" ")}\n${ran.stdout}${ran.stderr}`);
    return ran;
  }
}

function answered<T>(answer: T | undefined): T {
  if (answer === undefined) throw new CancellationError();
  return answer;
}

function required(ran: Ran): Ran {
  if (ran.succeeded) return ran;
  throw new Error(ran.stderr.trim() || "townstead failed.");
}

/** The folder to run the program in. It reads the disk, so unsaved files must be saved first. */
async function savedProject(): Promise<string> {
  const folder = await project();
  const unsaved = workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && uri.scheme === "file");
  if (unsaved.length > 0) {
    const detail = unsaved.map(({ uri }) => workspace.asRelativePath(uri)).join("\n");
    answered(await window.showWarningMessage("These files must be saved first.", { modal: true, detail }, "Save"));
    const saved = await Promise.all(unsaved.map(async (document) => (await document.save()) || !document.isDirty));
    if (saved.includes(false)) throw new Error("A file could not be saved, so nothing was run.");
  }
  return folder;
}

/** The pack or project of the file in view, or else a folder of the workspace. */
async function project(): Promise<string> {
  const file = (window.activeTextEditor ?? window.visibleTextEditors[0])?.document.uri;
  const folders = workspace.workspaceFolders ?? [];
  if (file?.scheme === "file" && (folders.length === 0 || workspace.getWorkspaceFolder(file))) {
    for (let folder = path.dirname(file.fsPath); folder !== path.dirname(folder); folder = path.dirname(folder)) {
      if (["pack.mcmeta", "townstead.toml"].some((name) => existsSync(path.join(folder, name)))) return folder;
    }
  }
  const folder = folders.length > 1 ? answered(await window.showWorkspaceFolderPick()) : folders[0];
  if (!folder) throw new Error("Open your pack's folder first, with File > Open Folder.");
  return folder.uri.fsPath;
}
