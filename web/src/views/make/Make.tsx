/** Make: new puzzles as they are found, and the worksheet that is picked from them. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Job, useJob } from "../../engine/job";
import type { Events, Recipe } from "../../engine/protocol";
import { Drawing, Paper } from "../../parts/Paper";
import { FaultNote, Status } from "../../parts/Status";
import { classes, counted, sentence } from "../../parts/text";
import type { Basket } from "../../state/basket";
import { encodeSource, linkTo } from "../../state/link";
import { useSaved } from "../../state/saved";
import { type Choices, recipeOf, reviveChoices } from "./choices";
import { Form } from "./Form";
import { Tray } from "./Tray";

function Result({ puzzle, basket }: { puzzle: Events["puzzle"]; basket: Basket }): JSX.Element {
  const { figure, line } = puzzle.reading;
  const source = { puzzle: puzzle.text };
  return (
    <li
      class={classes({
        card: true,
        result: true,
        picked: basket.has(source),
        wide: figure && figure.columns > 12,
      })}
    >
      {figure && (
        <Paper figure={figure}>
          <Drawing figure={figure} label={line} />
        </Paper>
      )}
      <div class="result-bar">
        <label class="tick">
          <input
            type="checkbox"
            aria-label={`Pick ${line}`}
            checked={basket.has(source)}
            onChange={() => basket.toggle(source)}
          />
          Pick
        </label>
        <span class={`badge ${puzzle.grade}`}>{puzzle.grade}</span>
        <a href={linkTo({ view: "play", source })}>Play</a>
      </div>
    </li>
  );
}

function summary({ status, log }: Job): string {
  const count = log.puzzle?.length ?? 0;
  const found = counted(count, "puzzle");
  const advice = "Try more words, more words added or another grade.";
  if (status === "stopped") return `Stopped with ${found} found.`;
  switch (log.outcome?.[0]?.end) {
    case undefined:
      return "";
    case "complete":
      return count > 0
        ? `${found}, and no other exists.`
        : `No such puzzle has exactly one solution. ${advice}`;
    case "gave-up":
      return `${found} found in a long search; more may exist. ${advice}`;
    default:
      return `${found}, each with exactly one solution.`;
  }
}

export function Make({ shown, basket }: { shown: boolean; basket: Basket }): JSX.Element | null {
  const [choices, setChoices] = useSaved("make", reviveChoices);
  const [order, setOrder] = useState<{ choices: Choices; recipe?: Recipe; failure?: string }>();
  const job = useJob(order?.recipe ? { generate: order.recipe } : null);
  const puzzles = job.log.puzzle ?? [];

  function make(): void {
    recipeOf(choices).then(
      (recipe) => setOrder({ choices, recipe }),
      (error: unknown) => setOrder({ choices, failure: `the word list did not load (${String(error)})` }),
    );
  }

  function pickAll(): void {
    const picked = puzzles.map(({ text }) => encodeSource({ puzzle: text }));
    basket.change({ puzzles: [...new Set([...basket.draft.puzzles, ...picked])] });
  }

  useEffect(() => {
    if (shown && !order) make();
  }, [shown]);

  if (!shown && !order) return null;
  return (
    <div class="make" hidden={!shown}>
      <Form choices={choices} onChange={setChoices} onSubmit={make} />
      <section class="found-puzzles" aria-label="New puzzles">
        <div class="current">
          <p role="status">{summary(job)}</p>
          {puzzles.length > 1 && <button onClick={pickAll}>Pick all</button>}
        </div>
        {order?.failure && <FaultNote fault={{ message: order.failure }} />}
        <Status job={job} doing="Searching" />
        {order?.choices.list === "own" &&
          job.log.skipped?.map((skipped) => <p class="note">{sentence(skipped)}</p>)}
        <ul class="results">
          {puzzles.map((puzzle) => (
            <Result key={puzzle.text} puzzle={puzzle} basket={basket} />
          ))}
        </ul>
      </section>
      <Tray basket={basket} />
    </div>
  );
}
