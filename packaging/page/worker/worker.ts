// Runs the library, one request after another.

import { Session, initSync } from "bindings";
import type { FromWorker, ToWorker } from "../src/protocol.ts";

const PROGRESS_MILLISECONDS = 100;

const tell = (message: FromWorker): void => postMessage(message);
let files: File[] = [];
let session: Session | undefined;
let panic: string | undefined;
let lastProgress = 0;

// What bindings.rs calls.
const browser = {
  read(file: number, offset: number, length: number): Uint8Array | undefined {
    try {
      const piece = files[file]?.slice(offset, offset + length);
      return piece && new Uint8Array(new FileReaderSync().readAsArrayBuffer(piece));
    } catch {
      return undefined;
    }
  },
  progress(done: number, all: number): void {
    if (performance.now() - lastProgress < PROGRESS_MILLISECONDS) return;
    lastProgress = performance.now();
    tell({ progress: [done, all] });
  },
  panicked(message: string): void {
    panic = message;
  },
};
Object.assign(globalThis, { browser });

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) {
      initSync(data);
      session = Session.start();
    } else if (session) {
      files = data.files ?? files;
      tell({ reply: session.answer(JSON.stringify(data.request)) });
    }
  } catch (error) {
    // When memory runs out, Rust stops without a panic.
    tell({ crash: panic ?? String(error), isPanic: panic !== undefined });
  }
};
