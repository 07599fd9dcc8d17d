import path from "node:path";
import { CancellationError, commands, type ExtensionContext, languages, tasks, type TextDocument, window, workspace } from "vscode";
import { Commands } from "./commands.ts";
import { formatted, LANGUAGE, needsLanguage } from "./language.ts";
import { inert, messageOf } from "./messages.ts";
import { Preview } from "./preview.ts";
import { bundledFolder } from "./program.ts";
import { Server } from "./server.ts";
import { statusBar } from "./status.ts";

/** Only a workspace with dialogue has one of these. */
const SIGNS = "{**/townstead.toml,**/data/*/dialogue_*/**/*.json,**/data/*/conversation_*/**/*.json}";

const INIT_TASK = "Check dialogue as I write";

let running: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("Townstead", { log: true });
  const server = (running = new Server(context, log));
  const program = new Commands(context, log);

  const start = (): void => {
    if (server.isWanted) return;
    server.start();
    // Findings name commands to type, and the writer may have installed nothing else.
    context.environmentVariableCollection.append("PATH", path.delimiter + bundledFolder(context));
    workspace.textDocuments.forEach(opened);
  };
  const restart = (): Promise<void> => server.stop().then(start);
  const opened = (document: TextDocument): void => {
    if (needsLanguage(document, server.isWanted)) void languages.setTextDocumentLanguage(document, LANGUAGE);
    else if (document.languageId === LANGUAGE) start();
  };
  const register = (name: string, action: () => unknown): void => {
    const reporting = async (): Promise<void> => {
      try {
        await action();
      } catch (error) {
        if (error instanceof CancellationError) return;
        void window.showErrorMessage(inert(messageOf(error)), "Show Output").then((asked) => asked && log.show());
      }
    };
    context.subscriptions.push(commands.registerCommand(`townstead.${name}`, reporting));
  };

  register("preview", () => Preview.show(server, context.extensionUri));
  register("init", async () => {
    if (await program.init()) start();
  });
  register("report", () => program.report());
  register("zip", () => program.zip());
  register("restart", restart);
  context.subscriptions.push(
    log,
    statusBar(server.onStatus),
    languages.registerDocumentFormattingEditProvider(LANGUAGE, { provideDocumentFormattingEdits: formatted }),
    workspace.onDidOpenTextDocument(opened),
    // The task that `init` writes clears our findings with its own, even if it cannot start.
    tasks.onDidEndTask(async ({ execution }) => {
      if (server.isWanted && execution.task.name === INIT_TASK) await restart();
    }),
    workspace.onDidChangeConfiguration(async (change) => {
      if (server.isWanted && change.affectsConfiguration("townstead")) await restart();
    }),
  );
  workspace.textDocuments.forEach(opened);
  if ((await workspace.findFiles(SIGNS, "**/node_modules/**", 1)).length > 0) start();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
