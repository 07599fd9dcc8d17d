// Packs on the disk, and what the program says of them.

import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";

export const ROOT = join(import.meta.dirname, "../../..");

/** A temporary folder with copies of the samples. */
export class Folder {
  readonly top = mkdtempSync(join(tmpdir(), "townstead-page-"));

  constructor() {
    cpSync(join(ROOT, "samples"), this.top, { recursive: true });
  }

  at(path: string): string {
    return join(this.top, path);
  }

  read(path: string): string {
    return readFileSync(this.at(path), "utf8");
  }

  write(path: string, contents: string | Uint8Array): string {
    mkdirSync(dirname(this.at(path)), { recursive: true });
    writeFileSync(this.at(path), contents);
    return this.at(path);
  }

  /** A file that takes no room on the disk. */
  huge(path: string, bytes: number): string {
    truncateSync(this.write(path, ""), bytes);
    return this.at(path);
  }

  zip(name: string, folder: string, prefix = ""): string {
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());
    return this.write(name, zipSync(Object.fromEntries(paths.map((path) => [prefix + path, readFileSync(join(folder, path))]))));
  }

  townstead(words: string): SpawnSyncReturns<string> {
    return spawnSync(process.env.TOWNSTEAD_BINARY ?? "townstead", words.split(" "), { cwd: this.top, encoding: "utf8", maxBuffer: 1 << 28 });
  }

  remove(): void {
    rmSync(this.top, { recursive: true });
  }
}
