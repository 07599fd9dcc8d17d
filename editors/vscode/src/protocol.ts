// The server's own messages, which docs/language-server.md describes, and those between the preview and the extension.

interface Position {
  line: number;
  character: number;
}

export interface Location {
  uri: string;
  range: { start: Position; end: Position };
}

export interface Status {
  checking: boolean;
  error: string | null;
  bases: string[];
}

export interface Part {
  key: string;
  text: string;
  location: Location | null;
  current?: boolean;
}

export interface Choice {
  name: string;
  label: string;
  value: string;
  options: { value: string; label: string; group: string | null }[];
}

export interface Dialogue {
  setting: string;
  lines: { speaker: string; before: string | null; parts: Part[] }[];
}

export type Judgement = "new" | "accepted" | "rejected";

export interface Pair {
  group: string;
  cue: Part;
  reply: Part;
  heard: string;
  status: Judgement;
}

/** The result of `townstead/preview` or `townstead/pairs`. */
export interface Answer {
  line: Part | null;
  notes: string[];
  choices?: Choice[];
  dialogues?: Dialogue[];
  pairs?: Pair[];
  footer?: string;
}

/** What the writer has picked in the preview. */
export interface Picked {
  request: "preview" | "pairs";
  choices: Record<string, string>;
  seed: number;
}

export type FromPage =
  | { type: "pick"; picked: Picked }
  | { type: "open"; location: Location }
  | { type: "judge"; cue: string; reply: string; status: Judgement };

export type ToPage =
  | { type: "answer"; request: Picked["request"]; answer: Answer }
  | { type: "judged"; cue: string; reply: string; status: Judgement; message: string }
  | { type: "error"; message: string };
