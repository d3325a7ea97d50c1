/** Solve: how the puzzle was read, and its solutions. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Job, useJob } from "../engine/job";
import type { Figure, Reading, Source } from "../engine/protocol";
import { Drawing, Paper } from "../parts/Paper";
import { inPageTerms } from "../parts/rules";
import { Status } from "../parts/Status";
import { classes, clipped, counted, digitText, sentence } from "../parts/text";
import type { Basket } from "../state/basket";
import { linkTo } from "../state/link";

const LISTED = 100;

/** The digits in order, each above its letters. */
function Key({ figure, digits }: { figure: Figure; digits: number[] }): JSX.Element {
  const lettersOf = (digit: number): string[] =>
    figure.letters
      .filter((unknown) => digits[unknown] === digit)
      .map((unknown) => figure.unknowns[unknown]?.name ?? "");
  return (
    <dl class="key" aria-label="Key">
      {figure.digits.map((digit) => (
        <div class={classes({ unused: lettersOf(digit).length === 0 })}>
          <dt>{digitText(digit)}</dt>
          <dd>{lettersOf(digit).join(" ")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Verdict({ search, count }: { search: Job; count: Job }): JSX.Element {
  const verdict = count.log.verdict?.[0] ?? search.log.verdict?.[0];
  const found = search.log.solution?.length ?? 0;
  const reason = search.log.reason?.[0];
  const stopped = `Stopped with ${counted(found, "solution")} found. There may be ${found > 0 ? "more" : "some"}.`;
  return (
    <div class="verdict" role="status">
      {verdict && <h2 class={found > 0 ? "good" : "bad"}>{verdict.text}</h2>}
      {!verdict && search.status === "stopped" && <h2>{stopped}</h2>}
      {verdict?.finding && <p>{clipped(verdict.finding, 1000)}.</p>}
      {reason && <p>{sentence(clipped(inPageTerms(reason), 1000))}</p>}
    </div>
  );
}

export function Solve({
  source,
  reading,
  basket,
}: {
  source: Source;
  reading: Reading;
  basket: Basket;
}): JSX.Element {
  const [attempts, setAttempts] = useState({ search: 0, count: 0, clue: 0 });
  const [chosen, choose] = useState(0);
  const search = useJob({ solve: { source, limit: LISTED } }, attempts.search);
  const count = useJob(attempts.count ? { count: source } : null, attempts.count);
  const clue = useJob(attempts.clue ? { clue: source } : null, attempts.clue);
  const start = (job: keyof typeof attempts) => () => setAttempts({ ...attempts, [job]: attempts[job] + 1 });
  const canStart = (job: Job): boolean => job.status === "idle" || job.status === "stopped";

  const { figure, line } = reading;
  const solutions = search.log.solution ?? [];
  const solution = solutions[chosen];
  return (
    <section class="card solution" aria-label="Solutions">
      <div class="lead">
        <Verdict search={search} count={count} />
        <p class="read-as">
          Read as <code>{clipped(line, 400)}</code>
        </p>
        {figure && figure.notes.length > 0 && <p class="read-as">{figure.notes.join(" ")}</p>}
        <Status job={search} doing="Searching" />
      </div>
      {figure && (
        <Paper figure={figure} across={2}>
          <Drawing figure={figure} label={line} />
          {solution && <Drawing figure={figure} label={solution.text} digits={solution.digits} />}
        </Paper>
      )}
      <div class="rest">
        {figure && solution && figure.letters.length > 0 && <Key figure={figure} digits={solution.digits} />}
        {!figure && solution && <textarea readOnly aria-label="Solution" rows={8} value={solution.text} />}
        {solutions.length > 1 && (
          <select
            class="solutions"
            aria-label="Solution to show"
            size={Math.min(solutions.length, 7)}
            value={chosen}
            onChange={(event) => choose(event.currentTarget.selectedIndex)}
          >
            {solutions.map(({ text }, index) => (
              <option value={index}>{clipped(text, 200)}</option>
            ))}
          </select>
        )}
        <Status job={count} doing="Counting" />
        {count.status === "stopped" && <p class="note">The count was stopped before it had a total.</p>}
        <Status job={clue} doing="Looking for a clue" />
        {clue.log.clue && (
          <p class="note" role="status">
            {clue.log.clue}
          </p>
        )}
        <div class="actions">
          <a class="button primary" href={linkTo({ view: "explain", source })}>
            Explain it step by step
          </a>
          {search.status === "stopped" && <button onClick={start("search")}>Search again</button>}
          {search.log.verdict?.[0]?.end === "limit" && canStart(count) && (
            <button onClick={start("count")}>Count them all</button>
          )}
          {solutions.length > 1 && canStart(clue) && <button onClick={start("clue")}>Suggest a clue</button>}
          {figure && solution && (
            <button aria-pressed={basket.has(source)} onClick={() => basket.toggle(source)}>
              {basket.has(source) ? "On the worksheet in Make" : "Add to worksheet"}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
