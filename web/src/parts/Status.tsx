/** How a job is going, and what went wrong. */

import type { JSX } from "preact";
import type { Job } from "../engine/job";
import type { Fault } from "../engine/protocol";
import { inPageTerms } from "./rules";
import { sentence } from "./text";

export function FaultNote({ fault }: { fault: Fault }): JSX.Element {
  return (
    <div class="note bad" role="alert">
      <strong>{sentence(inPageTerms(fault.message))}</strong>
      {fault.help && <p class="help">{sentence(inPageTerms(fault.help))}</p>}
    </div>
  );
}

/** A bar with a Stop button while `job` runs, and its fault if it has one. */
export function Status({ job, doing }: { job: Job; doing: string }): JSX.Element | null {
  const fault = job.log.fault?.[0];
  if (fault) return <FaultNote fault={fault} />;
  if (job.status !== "running") return null;
  const percent = job.log.progress?.at(-1);
  return (
    <div class="working">
      <span role="status">{doing}…</span>
      {percent === undefined ? (
        <progress aria-label={doing} />
      ) : (
        <progress aria-label={doing} max={100} value={percent} />
      )}
      <button onClick={job.stop}>Stop</button>
    </div>
  );
}

export function Unsaved(): JSX.Element {
  return <p class="note">This browser is not keeping your work, so a reload will lose it.</p>;
}
