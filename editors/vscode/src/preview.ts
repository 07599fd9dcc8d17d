import { Disposable, Range, type TextEditor, Uri, ViewColumn, type Webview, type WebviewPanel, window, workspace } from "vscode";
import { LSPErrorCodes, ResponseError } from "vscode-languageclient/node";
import { LANGUAGE } from "./language.ts";
import { messageOf } from "./messages.ts";
import type { Answer, FromPage, Judgement, Location, Picked, ToPage } from "./protocol.ts";
import type { Server } from "./server.ts";

const PAUSE_MS = 100;

/** The panel beside the file. It passes the cursor and the writer's choices to the server, and the answers to the page. */
export class Preview {
  static #open: Preview | undefined;

  readonly #server: Server;
  readonly #panel: WebviewPanel;
  #editor: TextEditor | undefined;
  #picked: Picked | undefined;
  /** The line that stays in view while the cursor is on none. */
  #key: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #turn = 0;

  static show(server: Server, extension: Uri): void {
    if (Preview.#open) Preview.#open.#panel.reveal();
    else Preview.#open = new Preview(server, Uri.joinPath(extension, "dist"));
  }

  private constructor(server: Server, files: Uri) {
    this.#server = server;
    this.#follow(window.activeTextEditor);
    const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, enableForms: false, localResourceRoots: [files] };
    this.#panel = window.createWebviewPanel("townstead.preview", "Dialogue Preview", beside, options);
    this.#panel.webview.html = page(this.#panel.webview, files);
    const listeners = Disposable.from(
      this.#panel.webview.onDidReceiveMessage((message: FromPage) => this.#reporting(this.#receive(message))),
      window.onDidChangeActiveTextEditor((editor) => this.#follow(editor)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.#follow(textEditor)),
      // A file gets its language just after it opens.
      workspace.onDidOpenTextDocument(() => this.#follow(window.activeTextEditor)),
      workspace.onDidChangeTextDocument(({ document }) => {
        if (document === this.#editor?.document) this.#refreshSoon();
      }),
      server.onStatus(({ checking }) => {
        if (!checking) this.#refreshSoon();
      }),
    );
    this.#panel.onDidDispose(() => {
      listeners.dispose();
      clearTimeout(this.#timer);
      Preview.#open = undefined;
    });
  }

  #follow(editor: TextEditor | undefined): void {
    if (editor?.document.uri.scheme !== "file" || editor.document.languageId !== LANGUAGE) return;
    this.#editor = editor;
    this.#refreshSoon();
  }

  /** The timer is not put back, so the preview also keeps up while typing goes on. */
  #refreshSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#reporting(this.#refresh());
    }, PAUSE_MS);
  }

  async #refresh(): Promise<void> {
    if (!this.#picked || !this.#panel.visible) return;
    const { request, choices, seed } = this.#picked;
    const turn = ++this.#turn;
    if (!this.#editor || this.#editor.document.isClosed) {
      const notes = ["Open a file of your pack, and put the cursor on a line."];
      this.#post({ type: "answer", request, answer: { line: null, notes } });
      return;
    }
    const { line, character } = this.#editor.selection.active;
    const params = { textDocument: this.#document(), position: { line, character }, key: this.#key, choices, seed };
    const answer = await this.#server.request<Answer>(request, params);
    if (turn !== this.#turn) return;
    this.#key = answer.line?.key ?? this.#key;
    this.#post({ type: "answer", request, answer });
  }

  async #receive(message: FromPage): Promise<void> {
    if (message.type === "pick") {
      this.#picked = message.picked;
      await this.#refresh();
    } else if (message.type === "open") {
      await this.#reveal(message.location);
    } else {
      const { cue, reply, status } = message;
      const params = { textDocument: this.#document(), cue, reply, status };
      const result = await this.#server.request<{ status: Judgement; message: string }>("judge", params);
      this.#post({ type: "judged", cue, reply, ...result });
    }
  }

  async #reveal({ uri, range: { start, end } }: Location): Promise<void> {
    const selection = new Range(start.line, start.character, end.line, end.character);
    const viewColumn = this.#editor?.viewColumn ?? ViewColumn.One;
    await window.showTextDocument(Uri.parse(uri, true), { viewColumn, selection: selection.with({ end: selection.start }) });
  }

  #document(): { uri: string | undefined } {
    return { uri: this.#editor?.document.uri.toString() };
  }

  #reporting(work: Promise<void>): void {
    work.catch((error: unknown) => {
      // An edit came first, and will be followed by another request.
      if (error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified) return;
      this.#post({ type: "error", message: messageOf(error) });
    });
  }

  #post(message: ToPage): void {
    if (Preview.#open === this) void this.#panel.webview.postMessage(message);
  }
}

/** It holds nothing of a pack. The script adds that, as text. */
function page(webview: Webview, files: Uri): string {
  const address = (name: string): string => webview.asWebviewUri(Uri.joinPath(files, name)).toString();
  const policy = `default-src 'none'; script-src ${webview.cspSource}; style-src ${webview.cspSource}; base-uri 'none'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Dialogue Preview</title>
<link rel="stylesheet" href="${address("preview.css")}">
</head>
<body>
<nav aria-label="View"></nav>
<p role="status"></p>
<main></main>
<script src="${address("preview.js")}"></script>
</body>
</html>`;
}
