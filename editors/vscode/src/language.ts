// Pack files get a language of their own. As JSON, VS Code would repeat the server's findings, completions and hovers,
// and would call comments errors where the game allows them.

import { existsSync } from "node:fs";
import path from "node:path";
import { format, parse, type ParseError } from "jsonc-parser";
import { type FormattingOptions, Range, type TextDocument, TextEdit } from "vscode";
import { COMMON_FOLDERS, OUR_FOLDERS } from "./folders.ts";

export const LANGUAGE = "townstead";

/** Whether VS Code takes a pack's file for plain JSON. `hasPack` is true if a pack was found already. */
export function needsLanguage({ uri, languageId }: TextDocument, hasPack: boolean): boolean {
  if (uri.scheme !== "file") return false;
  if (uri.path.endsWith("/pack.mcmeta")) return hasPack && languageId !== LANGUAGE;
  if (!["json", "jsonc"].includes(languageId)) return false;
  const root = COMMON_FOLDERS.exec(uri.path)?.[1];
  if (root === undefined) return OUR_FOLDERS.test(uri.path);
  return hasPack || existsSync(path.join(uri.with({ path: `${root}/` }).fsPath, "pack.mcmeta"));
}

/** Format Document, with the library that VS Code uses for JSON. It would misread single quotes, so those files stay as they are. */
export function formatted(document: TextDocument, { tabSize, insertSpaces }: FormattingOptions): TextEdit[] {
  const text = document.getText();
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) return [];
  return format(text, undefined, { tabSize, insertSpaces, keepLines: true }).map(({ offset, length, content }) =>
    TextEdit.replace(new Range(document.positionAt(offset), document.positionAt(offset + length)), content),
  );
}
