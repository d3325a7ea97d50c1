/** What the form of Make holds, and the recipe that it stands for. */

import english from "../../../../crates/alphametic/data/english.txt?url";
import type { Grade, Recipe } from "../../engine/protocol";
import { asObject } from "../../state/saved";

export const SHAPES = {
  sum: "Sums",
  product: "Products",
  "long-multiplication": "Long multiplications",
  "long-division": "Long divisions",
  grid: "Grids",
  "skeleton-multiplication": "Skeleton multiplications",
  "skeleton-division": "Skeleton divisions",
};

export const LISTS = {
  theme: "A theme",
  own: "My own words",
  english: "English words",
  numbers: "Names of numbers",
};

export const GRADES = { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
export const ADDENDS = { "2..2": "2", "2..3": "2 or 3", "3..4": "3 or 4", "2..6": "2 to 6" };
export const SIZES = { "2x2": "2 and 2", "3x2": "3 and 2", "3x3": "3 and 3", "4x3": "4 and 3" };

export interface Choices {
  shape: keyof typeof SHAPES;
  list: keyof typeof LISTS;
  theme: string;
  words: string;
  lang: string;
  key: string;
  addends: string;
  include: string;
  size: string;
  grade: Grade | "";
}

export const FIRST_CHOICES: Choices = {
  shape: "sum",
  list: "theme",
  theme: "animals",
  words: "",
  lang: "en",
  key: "blue nights",
  addends: "2..3",
  include: "",
  size: "3x2",
  grade: "easy",
};

/** The choices that were stored, with the first choice for any that is missing or damaged. */
export function reviveChoices(stored: unknown): Choices {
  const menus: Record<string, object | undefined> = {
    shape: SHAPES,
    list: LISTS,
    grade: GRADES,
    addends: ADDENDS,
    size: SIZES,
  };
  const kept = Object.entries(asObject(stored)).filter(
    ([name, value]) => typeof value === "string" && (!menus[name] || value in menus[name]),
  );
  return { ...FIRST_CHOICES, ...Object.fromEntries(kept) };
}

const PUZZLES_A_RUN = 12;

/** The fields that have an effect, given the others. The library refuses a recipe with any other. */
export function fieldsOf({ shape, list }: Choices): Set<keyof Choices> {
  if (shape.startsWith("skeleton")) return new Set(["size"]);
  const fields = new Set<keyof Choices>(["list"]);
  const ofList = ({ theme: "theme", own: "words", numbers: "lang", english: undefined } as const)[list];
  if (ofList) fields.add(ofList);
  if (shape === "long-division") fields.add("key");
  if (list !== "numbers") fields.add("include");
  if (list !== "numbers" && shape === "sum") fields.add("addends");
  return fields;
}

async function fetchEnglish(): Promise<string> {
  const response = await fetch(english);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}

export async function recipeOf(choices: Choices): Promise<Recipe> {
  const fields = fieldsOf(choices);
  const field = (name: keyof Choices): string | undefined => (fields.has(name) ? choices[name] : undefined);
  return {
    shape: choices.shape,
    random: PUZZLES_A_RUN,
    seed: Math.floor(Math.random() * 2 ** 32),
    words: field("list") === "english" ? await fetchEnglish() : field("words"),
    theme: field("theme"),
    doubly_true: field("lang") && "1..100",
    lang: field("lang"),
    key: field("key"),
    addends: field("addends"),
    include: field("include")
      ?.split(/[,;]/)
      .map((word) => word.trim())
      .filter(Boolean),
    size: field("size"),
    grade: choices.grade || undefined,
  };
}
