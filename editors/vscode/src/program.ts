import { execFile } from "node:child_process";
import { accessSync, chmodSync, constants, existsSync } from "node:fs";
import path from "node:path";
import { type CancellationToken, CancellationError, type ExtensionContext, workspace } from "vscode";

export function bundledFolder(context: ExtensionContext): string {
  return context.asAbsolutePath("bin");
}

/** The setting's scope keeps workspaces from choosing it. A relative path would let them, so it is refused. */
export function program(context: ExtensionContext): string {
  const chosen = workspace.getConfiguration("townstead").get<string>("path");
  if (chosen) {
    if (path.isAbsolute(chosen) && existsSync(chosen)) return chosen;
    throw new Error(`The setting townstead.path must be empty, or the full path of a program. It is ${chosen}.`);
  }
  const bundled = path.join(bundledFolder(context), process.platform === "win32" ? "townstead.exe" : "townstead");
  if (!existsSync(bundled)) throw new Error("This copy of the Townstead extension was made for another system.");
  try {
    accessSync(bundled, constants.X_OK);
  } catch {
    // A package that was made on Windows has no executable bit.
    chmodSync(bundled, 0o755);
  }
  return bundled;
}

export function conversations(): number {
  return workspace.getConfiguration("townstead").get("conversations", 100_000);
}

export interface Ran {
  succeeded: boolean;
  stdout: string;
  stderr: string;
}

export function run(file: string, args: string[], cwd: string, cancel: CancellationToken): Promise<Ran> {
  return new Promise((resolve, reject) => {
    const options = { cwd, maxBuffer: Infinity, windowsHide: true };
    const child = execFile(file, ["--color", "never", ...args], options, (error, stdout, stderr) => {
      if (cancel.isCancellationRequested) reject(new CancellationError());
      else if (error && typeof error.code !== "number") reject(new Error(error.message));
      else resolve({ succeeded: !error, stdout, stderr });
    });
    cancel.onCancellationRequested(() => child.kill());
  });
}
