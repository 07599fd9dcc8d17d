/** A notification shows `[text](command:…)` as a link, and a message may quote a pack. */
export function inert(text: string): string {
  return text.replaceAll("](", "] (");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
