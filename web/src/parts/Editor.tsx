/** Where a puzzle is typed: its text, its rules, the examples, and any fault in them. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Fault, Source } from "../engine/protocol";
import { encodeSource } from "../state/link";
import { EXAMPLES } from "./examples";
import { FIELDS, FLAGS } from "./rules";
import { FaultNote } from "./Status";

/** How many characters are quoted on each side of a fault. */
const CONTEXT = 24;

/** A phone must not correct a puzzle as if it were prose. With its capital, `autoCorrect` is set as an attribute. */
export const VERBATIM = {
  spellcheck: false,
  autocomplete: "off",
  autoCorrect: "off",
  autocapitalize: "off",
} as const;

function Excerpt(props: { text: string; span: [number, number]; onPick: () => void }): JSX.Element {
  const { text, span, onPick } = props;
  const lines = text.slice(0, span[0]).split("\n");
  const before = [...(lines.at(-1) ?? "")].slice(-CONTEXT).join("");
  const start = (part: string): string => [...(part.split("\n", 1)[0] ?? "")].slice(0, CONTEXT).join("");
  const fault = text.slice(...span);
  return (
    <button class="excerpt" title="Go to this place" onClick={onPick}>
      <small>Line {lines.length}</small>
      <code>
        {before}
        <mark>{start(fault) || " "}</mark>
        {start(fault) === fault && start(text.slice(span[1]))}
      </code>
    </button>
  );
}

interface Props {
  source: Source;
  fault?: Fault;
  onChange: (source: Source) => void;
}

export function Editor({ source, fault, onChange }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const span = fault?.span;
  const changed = [...FIELDS, ...FLAGS].filter(([name]) => source[name]).length;
  const lines = source.puzzle.split("\n", 16).length;
  const encoded = encodeSource(source);

  function select(start: number, end: number): void {
    box.current?.focus();
    box.current?.setSelectionRange(start, end);
  }

  function show(example: Source): void {
    onChange(example);
    // On a phone, the examples are below the answer.
    box.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="editor">
      <div class="typing">
        <label class="eyebrow" for="puzzle">
          Type or paste a puzzle
        </label>
        <textarea
          {...VERBATIM}
          id="puzzle"
          ref={box}
          rows={Math.max(lines, 3)}
          wrap={lines > 1 ? "off" : "soft"}
          placeholder="SEND + MORE = MONEY"
          aria-invalid={fault !== undefined}
          value={source.puzzle}
          onInput={(event) => onChange({ ...source, puzzle: event.currentTarget.value })}
        />
        {span && <Excerpt text={source.puzzle} span={span} onPick={() => select(...span)} />}
        {fault && <FaultNote fault={fault} />}
      </div>
      <details class="rules">
        <summary>Rules {changed > 0 && <span class="badge">{changed} changed</span>}</summary>
        <div class="fields">
          {FIELDS.map(([name, label, example]) => (
            <label>
              {label}
              <input
                {...VERBATIM}
                placeholder={example}
                value={source[name] ?? ""}
                onInput={(event) => onChange({ ...source, [name]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        {FLAGS.map(([name, label]) => (
          <label class="tick">
            <input
              type="checkbox"
              checked={source[name] ?? false}
              onChange={(event) => onChange({ ...source, [name]: event.currentTarget.checked })}
            />
            {label}
          </label>
        ))}
      </details>
      <div class="examples" role="group" aria-labelledby="examples">
        <span class="eyebrow" id="examples">
          Or try an example
        </span>
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button class="chip" aria-pressed={encodeSource(example) === encoded} onClick={() => show(example)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
