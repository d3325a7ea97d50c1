/** The form that says what to make. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../engine/job";
import { VERBATIM } from "../../parts/Editor";
import { capitalised } from "../../parts/text";
import { ADDENDS, type Choices, fieldsOf, FIRST_CHOICES, GRADES, LISTS, SHAPES, SIZES } from "./choices";

/** Names of numbers make only sums and products, and a key leaves too few words of a short list. */
function listFor(shape: Choices["shape"], list: Choices["list"]): Choices["list"] {
  return shape === "sum" || shape === "product" || list === "own" ? list : "english";
}

interface Props {
  choices: Choices;
  onChange: (choices: Choices) => void;
  onSubmit: () => void;
}

export function Form({ choices, onChange, onSubmit }: Props): JSX.Element {
  const [gradeChosen, setGradeChosen] = useState(choices.grade !== FIRST_CHOICES.grade);
  const catalogue = useJob("catalogue").log.catalogue?.[0];
  const fields = fieldsOf(choices);
  const isEquation = listFor(choices.shape, "numbers") === "numbers";

  function bind(name: keyof Choices): { id: string; value: string; onInput: (event: Event) => void } {
    function onInput(event: Event): void {
      const next: Choices = { ...choices, [name]: (event.currentTarget as HTMLInputElement).value };
      if (name === "shape") next.list = listFor(next.shape, next.list);
      // The first grade suits sums from a theme. Other words and shapes may have no easy puzzle.
      if (name === "grade") setGradeChosen(true);
      else if (!gradeChosen && (name === "shape" || name === "list")) next.grade = "";
      onChange(next);
    }
    return { id: `make-${name}`, value: choices[name], onInput };
  }

  const field = (name: keyof Choices, label: string, control: JSX.Element): JSX.Element => (
    <div key={name} class={`field ${name}-field`}>
      <label for={`make-${name}`}>{label}</label>
      {control}
    </div>
  );
  const menu = (name: keyof Choices, label: string, options: [string, string][]): JSX.Element =>
    field(
      name,
      label,
      <select {...bind(name)}>
        {options.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>,
    );

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <form class="recipe" onSubmit={submit}>
      {menu("shape", "Kind of puzzle", Object.entries(SHAPES))}
      {fields.has("list") &&
        menu(
          "list",
          "Made from",
          Object.entries(LISTS).filter(([list]) => isEquation || list !== "numbers"),
        )}
      {fields.has("theme") &&
        menu("theme", "Theme", catalogue?.themes.map((theme) => [theme, capitalised(theme)]) ?? [])}
      {fields.has("lang") && menu("lang", "Language", catalogue?.languages ?? [])}
      {fields.has("words") &&
        field(
          "words",
          "Your words",
          <textarea
            {...VERBATIM}
            {...bind("words")}
            rows={5}
            placeholder="Names in your class, or this week’s spellings. Twenty or more work best."
          />,
        )}
      {fields.has("key") &&
        field("key", "Key of ten different letters", <input {...VERBATIM} {...bind("key")} />)}
      {fields.has("size") && menu("size", "Digits in the two numbers", Object.entries(SIZES))}
      {fields.has("addends") && menu("addends", "Words added", Object.entries(ADDENDS))}
      {menu("grade", "Grade", Object.entries(GRADES))}
      {fields.has("include") &&
        field(
          "include",
          "A word that must appear",
          <input {...VERBATIM} {...bind("include")} placeholder="optional" />,
        )}
      <button class="primary">Make puzzles</button>
    </form>
  );
}
