// From src/report/html/shell.js, which comes first in the script.
declare function byId(id: string): HTMLElement;
declare function element(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): HTMLElement;
declare function number(count: number): string;

// From scripts/build.ts.
declare const WORKER_SCRIPT: string;
/** For each sample pack, the paths and texts of its files. */
declare const SAMPLES: Record<string, [string, string][]>;

interface DataTransferItem {
  /** Only Chromium has it. */
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}
