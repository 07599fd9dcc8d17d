// The requests and answers of src/page in the library, and the messages that carry them.

/** A finding, or why something cannot be done. */
export interface Message {
  severity: "error" | "warning" | "note";
  message: string;
  help: string[];
  file?: string;
  line?: number;
  /** What stands before the place, at it, and after it. */
  source?: [string, string, string];
  label?: string | null;
  related?: string[];
  rule?: string;
}

export interface Choice {
  name: string;
  label: string;
  value: string;
  options: { value: string; label: string; group: string | null }[];
}

export interface Dialogue {
  setting: string;
  /** Only the writer's own pieces have a place. */
  lines: { speaker: string; isFirst: boolean; before: string | null; pieces: { text: string; place: string | null }[] }[];
}

export interface Edited {
  words: string[];
  /** In base 64. None if nothing changes. */
  zip: string | null;
}

/** For each kind of request, its fields and its answer. */
export interface Requests {
  check: [
    { files: [string, number][]; jar?: string },
    { summary: string[]; notes: string[]; count: number; fixable: number; findings: Message[]; json: string },
  ];
  report: [{ conversations?: number }, { html: string; json: string }];
  dialogues: [
    { chosen: Record<string, string>; seed: number; replay?: string },
    { choices: Choice[]; refusal: Message | null; notes: string[]; dialogues: Dialogue[]; json: string },
  ];
  proofread: [{ conversations?: number }, { html: string }];
  judgements: [{ new: string }, { name: string; text: string }];
  apply: [{ new: string }, Edited];
  fix: [object, Edited];
}

export type Reply = { answer: unknown } | { refusal: Message };
export type ToWorker = { module: WebAssembly.Module } | { request: { kind: keyof Requests }; files?: File[] };
export type FromWorker = { reply: string } | { progress: [number, number] } | { crash: string; isPanic: boolean };
