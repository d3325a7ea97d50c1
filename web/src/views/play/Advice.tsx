/** As much of the library's hint as the player asked for. */

import type { JSX } from "preact";
import type { Hint } from "../../engine/protocol";
import { Prose } from "../../parts/Prose";

export type Question = "check" | "hint";

/** With no `question`, the board is full but has not won. */
export function Advice({ hint, question }: { hint: Hint; question?: Question }): JSX.Element {
  if (!question && hint.kind !== "not-best")
    return <p class="note">Every square is filled, but something does not fit. Check shows what.</p>;
  if (hint.kind !== "next" && hint.kind !== "suppose") return <p class="note bad">{hint.text}</p>;
  if (question === "check") return <p class="note good">No mistakes so far.</p>;
  return (
    <div class="note">
      <p>{hint.text}</p>
      {hint.steps.length > 0 && (
        <details>
          <summary>Show me how</summary>
          {hint.setup.map((text) => (
            <Prose text={text} />
          ))}
          <ol>
            {hint.steps.map(({ text }) => (
              <li>
                <Prose text={text} />
              </li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}
