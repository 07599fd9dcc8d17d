import { Disposable, type Event, StatusBarAlignment, ThemeColor, window } from "vscode";
import type { Status } from "./protocol.ts";

/** Most checks end sooner, and a spinner on each keystroke would flicker. */
const SLOW_MS = 500;

export function statusBar(onStatus: Event<Status>): Disposable {
  const item = window.createStatusBarItem("status", StatusBarAlignment.Left);
  item.name = "Townstead";
  item.command = { title: "Show the commands", command: "workbench.action.quickOpen", arguments: [">Townstead: "] };
  const show = ({ checking, error, bases }: Status): void => {
    const checked = bases.length > 0 ? `Checked with the base: ${[...new Set(bases)].join(", ")}` : "No pack is open.";
    item.text = `$(${error ? "error" : checking ? "sync~spin" : "comment-discussion"}) Townstead`;
    item.tooltip = error ?? (checking ? "Checking…" : checked);
    item.accessibilityInformation = { label: `Townstead. ${item.tooltip}`, role: "button" };
    item.backgroundColor = error ? new ThemeColor("statusBarItem.errorBackground") : undefined;
    item.show();
  };
  let timer: NodeJS.Timeout | undefined;
  const listener = onStatus((status) => {
    clearTimeout(timer);
    timer = setTimeout(show, status.checking ? SLOW_MS : 0, status);
  });
  return Disposable.from(listener, new Disposable(() => clearTimeout(timer)), item);
}
