// Makes the .vsix for one platform, with a given binary in it.

import { chmod, copyFile, cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const source = path.dirname(import.meta.dirname);

/** Gives the folders of the libraries that went into the bundle. */
async function bundle(outdir: string): Promise<Set<string>> {
  const common = { absWorkingDir: source, bundle: true, minify: true, target: "es2022", outdir };
  await build({ ...common, entryPoints: ["webview/preview.ts", "webview/preview.css"] });
  const { metafile } = await build({
    ...common,
    entryPoints: ["src/extension.ts"],
    outExtension: { ".js": ".cjs" },
    platform: "node",
    external: ["vscode"],
    // The other build of jsonc-parser cannot be bundled.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    metafile: true,
  });
  return new Set(Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
}

async function licences(folder: string, title: string): Promise<string> {
  const names = (await readdir(folder)).filter((name) => /^licen[cs]e/i.test(name));
  const texts = await Promise.all(names.map((name) => readFile(path.join(folder, name), "utf8")));
  return [`# ${title}`, ...texts].join("\n\n");
}

async function pack(binary: string, target: string, out: string): Promise<void> {
  const stage = await mkdtemp(path.join(tmpdir(), "townstead-vsix-"));
  try {
    const libraries = [...(await bundle(path.join(stage, "dist")))];
    const notices = [
      licences(path.join(source, "../.."), "townstead, under either licence"),
      ...libraries.map((folder) => licences(path.join(source, folder), path.basename(folder))),
    ];
    await writeFile(path.join(stage, "LICENSE.txt"), (await Promise.all(notices)).join("\n\n"));
    await writeFile(path.join(stage, ".vscodeignore"), "");
    for (const name of ["package.json", "README.md", "language"]) {
      await cp(path.join(source, name), path.join(stage, name), { recursive: true });
    }
    const program = path.join(stage, "bin", target.startsWith("win32") ? "townstead.exe" : "townstead");
    await mkdir(path.dirname(program));
    await copyFile(binary, program);
    // A binary that was passed between CI jobs has lost this bit.
    await chmod(program, 0o755);
    await createVSIX({ cwd: stage, target, packagePath: path.resolve(out), dependencies: false, allowMissingRepository: true });
  } finally {
    await rm(stage, { recursive: true, force: true });
  }
}

const text = { type: "string" } as const;
const { binary, target = `${process.platform}-${process.arch}`, out } = parseArgs({ options: { binary: text, target: text, out: text } }).values;
if (binary) {
  await pack(binary, target, out ?? `townstead-${target}.vsix`);
} else {
  console.error("Usage: node scripts/package.ts --binary FILE [--target win32-x64|darwin-arm64|linux-x64|…] [--out FILE]");
  process.exitCode = 2;
}
