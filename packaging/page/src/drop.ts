// Lists what is dropped or picked. Only the library reads a file, and only if it wants it.

export interface Entry {
  path: string;
  file: File;
}

export interface Dropped {
  pack: Entry[];
  jar?: Entry;
}

/** These are huge, and hold no pack. */
const PASSED_OVER = [".git", "node_modules"];

export function picked(files: Iterable<File>): Entry[] {
  const entries = [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return entries.filter(({ path }) => !path.split("/").some((step) => PASSED_OVER.includes(step)));
}

/** Call it during the event, after which the browser empties the transfer. */
export async function dragged(transfer: DataTransfer, signal: AbortSignal): Promise<Entry[]> {
  const found = [...transfer.items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return picked(file ? [file] : []);
    // Chromium cannot read entries on a page that was opened by double-click. Other browsers have no handles.
    const handle = location.protocol === "file:" ? await item.getAsFileSystemHandle?.() : undefined;
    return handle ? walkHandle(handle, entry.name, signal) : walk(entry, signal);
  });
  return (await Promise.all(found)).flat();
}

async function walkHandle(handle: FileSystemHandle, path: string, signal: AbortSignal): Promise<Entry[]> {
  signal.throwIfAborted();
  if (handle.kind === "file") return [{ path, file: await (handle as FileSystemFileHandle).getFile() }];
  const children: FileSystemHandle[] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values()) if (!PASSED_OVER.includes(child.name)) children.push(child);
  return (await Promise.all(children.map((child) => walkHandle(child, `${path}/${child.name}`, signal)))).flat();
}

async function walk(entry: FileSystemEntry, signal: AbortSignal): Promise<Entry[]> {
  signal.throwIfAborted();
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Entry[][] = [];
  for (;;) {
    // A folder is given in batches.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.filter(({ name }) => !PASSED_OVER.includes(name)).map((it) => walk(it, signal)))));
  }
}

/** A jar replaces the jar, and anything else replaces the pack. Of several jars, the mod's is known by its name. */
export function added(before: Dropped, entries: Entry[]): Dropped {
  const jars = entries.filter(({ path }) => /^[^/]*\.jar$/i.test(path));
  const jar = jars.find(({ path }) => /^townstead/i.test(path)) ?? jars[0];
  const pack = entries.filter((entry) => entry !== jar);
  return { pack: pack.length > 0 ? pack : before.pack, jar: jar ?? before.jar };
}

export function sample(name: string): Entry[] {
  return (SAMPLES[name] ?? []).map(([path, text]) => ({ path, file: new File([text], path) }));
}
