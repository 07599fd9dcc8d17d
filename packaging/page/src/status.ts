// The line that says what is being done.

const [words, bar, stop] = [byId("doing"), byId("progress") as HTMLProgressElement, byId("stop")];

/** Without words, nothing is being done. */
export function showWork(doing = ""): void {
  if (!doing && document.activeElement === stop) document.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
  words.textContent = doing;
  bar.hidden = stop.hidden = !doing;
  bar.removeAttribute("value");
}

export function showProgress(value: number, max: number): void {
  Object.assign(bar, { max, value });
}
