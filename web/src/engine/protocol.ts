/** The requests and events of crates/wasm, as they look in JSON. */

export const TEXT_OPTIONS = ["base", "digits", "given", "hidden", "maximize", "minimize"] as const;
export const FLAG_OPTIONS = ["leading-zeros", "repeats", "hidden-differs", "aca"] as const;
export type TextOption = (typeof TEXT_OPTIONS)[number];
export type FlagOption = (typeof FLAG_OPTIONS)[number];

/** A puzzle and its options, as typed. */
export type Source = { puzzle: string } & { [Name in TextOption]?: string } & {
  [Name in FlagOption]?: boolean;
};

export type Grade = "easy" | "medium" | "hard" | "expert";

export interface Recipe {
  shape: string;
  random: number;
  seed: number;
  words?: string;
  theme?: string;
  doubly_true?: string;
  lang?: string;
  key?: string;
  addends?: string;
  include?: string[];
  size?: string;
  grade?: Grade;
}

export interface Sheet {
  title: string;
  answers: boolean;
  workings: boolean;
}

export type Request =
  | { read: Source }
  | { solve: { source: Source; limit: number } }
  | { count: Source }
  | { clue: Source }
  | { explain: Source }
  | { hint: { source: Source; entries: [unknown: number, digit: number][] } }
  | { generate: Recipe }
  | { worksheet: { sources: Source[]; sheet: Sheet } }
  | "catalogue";

export interface Square {
  kind: "blank" | "sign" | "bracket" | "root" | "digit" | "letter" | "hidden";
  text: string;
  position: number | null;
  unknown: number | null;
  ruled: boolean;
  raised: boolean;
}

export interface Slot {
  name: string | null;
  given: number | null;
  allowed: number[];
}

export interface Figure {
  stack: Square[][];
  formulas: { over: Square[]; under: Square[] }[][];
  columns: number;
  unknowns: Slot[];
  letters: number[];
  digits: number[];
  notes: string[];
}

export interface Reading {
  line: string;
  names: (string | null)[];
  /** Missing if the puzzle is too large to draw. */
  figure: Figure | null;
}

export interface Label {
  name: string;
  position: number;
}

export interface Step {
  rule: string;
  text: string;
  depth: number;
  candidates: Record<string, number[]>;
  digits: (number | null)[];
  carries: { name: string; above: number; value: number }[];
  contradiction: boolean;
  highlight: number[];
}

export interface Explanation {
  grade: Grade;
  verdict: string;
  setup: string[];
  hidden_names: Label[];
  carry_names: Label[];
  steps: Step[];
}

export interface Hint {
  kind: "next" | "suppose" | "wrong" | "conflict" | "solved" | "not-best" | "no-solution";
  text: string;
  unknowns: number[];
  setup: string[];
  steps: Step[];
}

export interface Fault {
  message: string;
  help?: string | null;
  /** Indexes into the puzzle's text. */
  span?: [start: number, end: number] | null;
}

/** An event is an object with one of these fields. */
export interface Events {
  reading: Reading;
  solution: { digits: number[]; text: string };
  verdict: { text: string; finding: string | null; end: "complete" | "limit" | "stopped" };
  reason: string;
  clue: string;
  explanation: Explanation;
  hint: Hint;
  puzzle: { text: string; reading: Reading; grade: Grade };
  skipped: string;
  outcome: { count: number; end: "complete" | "limit" | "stopped" | "gave-up" };
  worksheet: string;
  catalogue: { themes: string[]; languages: [code: string, name: string][] };
  progress: number;
  fault: Fault;
}
