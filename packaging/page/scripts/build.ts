// Puts the page together: build.ts BINDINGS OUT.html VERSION, where BINDINGS is the folder that wasm-bindgen wrote.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const MOST_BYTES = 6_000_000;
const SAMPLES = ["highfold", "broken"];
/** The folders in src/report of the pages that are shown in frames. */
const FRAMED = ["simulate/page", "proofread"];

const [bindings = "", out = "", version = ""] = process.argv.slice(2);
const root = join(import.meta.dirname, "../../..");
// A browser takes the digest of a script after it has read CRLF as LF.
const text = (path: string): string => readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");

function bundle(entry: string, options: BuildOptions): string {
  const entryPoints = [join(import.meta.dirname, "..", entry)];
  const { outputFiles } = buildSync({ ...options, entryPoints, bundle: true, minify: true, target: "es2022", write: false });
  return outputFiles.map((file) => file.text).join("");
}

function sample(name: string): [string, string][] {
  const paths = readdirSync(join(root, "samples", name), { recursive: true, encoding: "utf8" }).map((path) => `${name}/${path}`);
  return paths.filter((path) => statSync(join(root, "samples", path)).isFile()).sort().map((path) => [path, text(`samples/${path}`)]);
}

/** A frame is under the policy of the page around it too, so this allows what `Layout::render` puts in each. */
function digests(own: string, extension: string): string {
  const framed = FRAMED.map((folder) => text(`src/report/html/shell.${extension}`) + text(`src/report/${folder}/page.${extension}`));
  return [own, ...framed].map((it) => `'sha256-${createHash("sha256").update(it).digest("base64")}'`).join(" ");
}

const worker = bundle("worker/worker.ts", { alias: { bindings: join(bindings, "townstead_page.js") }, define: { "import.meta.url": '""' } });
const samples = Object.fromEntries(SAMPLES.map((name) => [name, sample(name)]));
const define = { WORKER_SCRIPT: JSON.stringify(worker), SAMPLES: JSON.stringify(samples) };
const script = text("src/report/html/shell.js") + bundle("src/main.ts", { define });
const style = ["src/report/html/shell.css", "src/report/simulate/page/page.css", "packaging/page/src/page.css"].map(text).join("");
const policy = [
  "default-src 'none'",
  `script-src 'wasm-unsafe-eval' ${digests(script, "js")}`,
  `style-src ${digests(style, "css")}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const library = gzipSync(readFileSync(join(bindings, "townstead_page_bg.wasm")), { level: 9 }).toString("base64");
const fields: Record<string, string> = { policy, style, script, library, version };
const page = text("packaging/page/src/index.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => fields[name] ?? "");

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`The page has ${bytes} bytes, and may have ${MOST_BYTES}.`);
writeFileSync(`${out}.part`, page);
renameSync(`${out}.part`, out);
console.log(`Wrote ${out}: ${(bytes / 1e6).toFixed(2)} MB`);
