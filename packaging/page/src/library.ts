// Asks the library, which runs in a worker so that the page stays alive and the work can be stopped.

import { type Dropped, type Entry, sample } from "./drop.ts";
import type { FromWorker, Message, Reply, Requests, ToWorker } from "./protocol.ts";
import { showProgress, showWork } from "./status.ts";

const DOING: Record<keyof Requests, string> = {
  check: "Checking your pack…",
  report: "Simulating villages…",
  dialogues: "Looking for dialogues…",
  proofread: "Listening for pairs of lines…",
  judgements: "Gathering your judgements…",
  apply: "Trying conditions on your lines…",
  fix: "Fixing your files…",
};

/** Why a request has no answer. */
export class Refused extends Error {
  readonly shown: Message;
  /** The same request may do better another time. */
  readonly canRetry: boolean;

  constructor(shown: Message, canRetry = false) {
    super(shown.message);
    this.shown = shown;
    this.canRetry = canRetry;
  }
}

export const STOPPED = new Refused({ severity: "note", message: "You stopped this.", help: [] }, true);

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const compiled = compile();
/** In the order in which the worker answers. */
const waiting: { kind: keyof Requests; resolve: (answer: never) => void; reject: (why: Refused) => void }[] = [];
const warming = warmUp();
let worker = start();
let dropped: Dropped = { pack: [] };
let isChecked = false;

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

async function compile(): Promise<WebAssembly.Module> {
  const unpacked = new Blob([fromBase64(byId("library").textContent)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

function start(): Worker {
  const made = new Worker(script);
  made.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
  made.onerror = made.onmessageerror = () => hear({ crash: "The browser has ended the work.", isPanic: false });
  compiled.then(
    (module) => made.postMessage({ module } satisfies ToWorker),
    () => undefined,
  );
  return made;
}

/** A browser compiles a function when it is first used, and again when it is used much. This has that done before the drop. */
function warmUp(): Worker {
  const [made, entries] = [new Worker(script), sample("highfold")];
  const requests = [{ kind: "check", files: sizes(entries) }, { kind: "report", conversations: 5000 }] as const;
  let replies = 0;
  made.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (!("progress" in data) && ++replies === requests.length) made.terminate();
  };
  compiled.then(
    (module) => {
      made.postMessage({ module } satisfies ToWorker);
      for (const request of requests) made.postMessage({ request, files: entries.map(({ file }) => file) } satisfies ToWorker);
    },
    () => undefined,
  );
  return made;
}

function sizes(entries: Entry[]): [string, number][] {
  return entries.map(({ path, file }) => [path, file.size]);
}

function hear(message: FromWorker): void {
  if ("progress" in message) showProgress(...message.progress);
  else if ("crash" in message) stop(crashed(message.crash, message.isPanic));
  else settle(JSON.parse(message.reply) as Reply);
}

function settle(reply: Reply): void {
  const request = waiting.shift();
  showWaiting();
  if ("answer" in reply) request?.resolve(reply.answer as never);
  else request?.reject(new Refused(reply.refusal));
}

function crashed(detail: string, isPanic: boolean): Refused {
  const [message, advice] = isPanic
    ? ["You have found a bug in townstead.", "Please report it, with a copy of your pack and the words below."]
    : ["The browser ran out of memory.", "Choose fewer conversations, or close other tabs. The installed program can use more memory than a page."];
  return new Refused({ severity: "error", message, help: [advice], related: [detail] }, true);
}

export function showWaiting(): void {
  showWork(waiting[0] && DOING[waiting[0].kind]);
}

/** Ends the worker, which also frees all its memory. */
export function stop(why = STOPPED): void {
  if (isChecked) {
    worker.onmessage = null;
    worker.terminate();
    [worker, isChecked] = [start(), false];
  }
  for (const { reject } of waiting.splice(0)) reject(why);
  showWaiting();
}

function send<Kind extends keyof Requests>(kind: Kind, fields: Requests[Kind][0], files?: File[]): Promise<Requests[Kind][1]> {
  const to = worker;
  compiled.then(
    () => to.postMessage({ request: { kind, ...fields }, files } satisfies ToWorker),
    (error: unknown) => {
      const help = ["Open it in a new version of Chrome, Edge, Firefox or Safari, or download the page again."];
      stop(new Refused({ severity: "error", message: "This browser cannot run this page.", help, related: [String(error)] }));
    },
  );
  return new Promise((resolve, reject) => {
    if (waiting.push({ kind, resolve, reject }) === 1) showWaiting();
  });
}

/** Later requests are about these files. */
export function open(files: Dropped): void {
  warming.terminate();
  stop();
  dropped = files;
}

export function check(): Promise<Requests["check"][1]> {
  const all = [...dropped.pack, ...(dropped.jar ? [dropped.jar] : [])];
  isChecked = true;
  return send("check", { files: sizes(all), jar: dropped.jar?.path }, all.map(({ file }) => file));
}

export async function ask<Kind extends keyof Requests>(kind: Kind, fields: Requests[Kind][0]): Promise<Requests[Kind][1]> {
  // A new worker knows nothing of the pack.
  if (!isChecked) await check();
  return send(kind, fields);
}
