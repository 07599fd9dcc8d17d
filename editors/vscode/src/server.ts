import { EventEmitter, type ExtensionContext, type FileSystemWatcher, type LogOutputChannel, window, workspace } from "vscode";
import { LanguageClient, MessageType, ShowMessageNotification, State } from "vscode-languageclient/node";
import { LANGUAGE } from "./language.ts";
import { inert, messageOf } from "./messages.ts";
import { conversations, program } from "./program.ts";
import type { Status } from "./protocol.ts";

const STOPPED = "townstead has stopped. To start it again, run the command Townstead: Restart the Server.";

/** `townstead lsp`, which runs only once something asks for it. */
export class Server {
  readonly #context: ExtensionContext;
  readonly #log: LogOutputChannel;
  readonly #status = new EventEmitter<Status>();
  readonly onStatus = this.#status.event;
  #client: Promise<LanguageClient> | undefined;
  #watcher: FileSystemWatcher | undefined;

  constructor(context: ExtensionContext, log: LogOutputChannel) {
    this.#context = context;
    this.#log = log;
  }

  get isWanted(): boolean {
    return this.#client !== undefined;
  }

  /** A failure is shown to the writer here, once. */
  start(): void {
    if (this.#client) return;
    this.#client = this.#launch();
    this.#client.catch((error: unknown) => {
      this.#status.fire({ checking: false, error: messageOf(error), bases: [] });
      void window.showErrorMessage(inert(messageOf(error)));
    });
  }

  async stop(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    this.#watcher?.dispose();
    await client?.then((it) => it.dispose()).catch((error: unknown) => this.#log.warn(messageOf(error)));
  }

  async request<Result>(method: string, params: object): Promise<Result> {
    const client = await this.#client;
    if (!client?.isRunning()) throw new Error(STOPPED);
    return client.sendRequest(`townstead/${method}`, params);
  }

  async #launch(): Promise<LanguageClient> {
    const command = program(this.#context);
    // The server watches its packs too, but the system may refuse it that.
    this.#watcher = workspace.createFileSystemWatcher("{**/data/**,**/pack.mcmeta,**/townstead*.toml,**/townstead*.txt}");
    const client = new LanguageClient("townstead", "Townstead", { command, args: ["lsp"] }, {
      documentSelector: [
        { scheme: "file", language: LANGUAGE },
        { scheme: "file", pattern: "**/townstead.toml" },
      ],
      // The task that `init` writes has this owner too, so its findings replace ours and are not listed twice.
      diagnosticCollectionName: "townstead",
      initializationOptions: { conversations: conversations() },
      synchronize: { fileEvents: this.#watcher },
      outputChannel: this.#log,
    });
    client.onNotification("townstead/status", (status: Status) => this.#status.fire(status));
    client.onNotification(ShowMessageNotification.type, ({ type, message }) => {
      void (type === MessageType.Error ? window.showErrorMessage : window.showInformationMessage)(inert(message));
    });
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) this.#status.fire({ checking: false, error: STOPPED, bases: [] });
    });
    await client.start();
    return client;
  }
}
