/** Explain: an argument, one step at a time. Position 0 is the start, before any step. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useJob } from "../../engine/job";
import type { Explanation, Figure, Source } from "../../engine/protocol";
import { isForField } from "../../parts/keys";
import { Drawing, Paper } from "../../parts/Paper";
import { Prose } from "../../parts/Prose";
import { Status } from "../../parts/Status";
import { classes, counted } from "../../parts/text";
import { encodeSource } from "../../state/link";
import { Candidates } from "./Candidates";
import { Working } from "./Working";

interface Props {
  source: Source;
  figure: Figure;
  names: (string | null)[];
  line: string;
}

/** The step that each puzzle was left at, to come back to from another view. */
const leftAt = new Map<string, number>();

function Stepper({
  explanation,
  source,
  figure,
  names,
  line,
}: Props & { explanation: Explanation }): JSX.Element {
  const { steps, setup, grade, verdict } = explanation;
  const [at, setAt] = useState(leftAt.get(encodeSource(source)) ?? 0);
  useEffect(() => void leftAt.set(encodeSource(source), at), [at]);
  const [listed, setListed] = useState(false);
  const move = (by: number): void => setAt((old) => Math.min(Math.max(old + by, 0), steps.length));
  const step = steps[at - 1];

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !isForField(event) && !event.altKey && !event.metaKey) move(by);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <div class="two-up">
      <div class="card board">
        <Working figure={figure} line={line} explanation={explanation} step={step} />
      </div>
      <section class="card argument" aria-label="Steps">
        <div class="stepper">
          <button aria-disabled={at === 0} onClick={() => move(-1)}>
            ← Back
          </button>
          <input
            type="range"
            aria-label="Step"
            min={0}
            max={steps.length}
            value={at}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
          />
          <button class="primary" aria-disabled={at === steps.length} onClick={() => move(1)}>
            Next →
          </button>
        </div>
        <div class="step" aria-live="polite">
          <p class="eyebrow">
            {step ? `Step ${at} of ${steps.length}` : counted(steps.length, "step")}
            {!step && <span class={`badge ${grade}`}>{grade}</span>}
            {step && step.depth > 0 && (
              <span class="badge medium">within {counted(step.depth, "supposition")}</span>
            )}
            {step?.contradiction && <span class="badge expert">contradiction</span>}
          </p>
          <h3>{step?.rule ?? "Before we start"}</h3>
          {!step && figure.letters.length > 0 && (
            <p>Each letter stands for one digit. The table shows what each can still be.</p>
          )}
          {!step && figure.notes.length > 0 && <p>{figure.notes.join(" ")}</p>}
          {(step ? [step.text] : setup).map((text) => (
            <Prose text={text} />
          ))}
          {at === steps.length && <p class="note good">{verdict}</p>}
        </div>
        <details onToggle={(event) => setListed(event.currentTarget.open)}>
          <summary>The whole argument</summary>
          {listed && setup.map((text) => <Prose text={text} />)}
          <ol class="steps">
            {listed &&
              steps.map(({ text, depth }, index) => (
                <li
                  class={classes({ supposed: depth > 0, shown: index + 1 === at })}
                  style={{ "--depth": depth }}
                >
                  <button aria-label={`Show step ${index + 1}`} onClick={() => setAt(index + 1)}>
                    {index + 1}
                  </button>
                  <div>
                    <Prose text={text} />
                  </div>
                </li>
              ))}
          </ol>
        </details>
      </section>
      {figure.letters.length > 0 && (
        <Candidates figure={figure} names={names} step={step} before={steps[at - 2]} />
      )}
    </div>
  );
}

export function Explain(props: Props): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const job = useJob({ explain: props.source }, attempt);
  const explanation = job.log.explanation?.[0];
  if (explanation) return <Stepper {...props} explanation={explanation} />;
  return (
    <div class="two-up">
      <div class="card board">
        <Paper figure={props.figure}>
          <Drawing figure={props.figure} label={props.line} />
        </Paper>
      </div>
      <div class="card argument">
        <Status job={job} doing="Thinking" />
        {job.status === "stopped" && <button onClick={() => setAttempt(attempt + 1)}>Start again</button>}
      </div>
    </div>
  );
}
