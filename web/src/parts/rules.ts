/** The options of the command line, as the page calls them under Rules. */

import type { FlagOption, TextOption } from "../engine/protocol";

export const FIELDS: [TextOption, label: string, example: string][] = [
  ["base", "Base", "10"],
  ["digits", "Digits", "e.g. 1-9"],
  ["given", "Given", "e.g. S=9, E=5"],
  ["hidden", "Mark for a hidden digit", "e.g. X"],
  ["maximize", "Maximize", "e.g. FOUR"],
  ["minimize", "Minimize", "e.g. T+W+O"],
];

export const FLAGS: [FlagOption, label: string][] = [
  ["leading-zeros", "A number may start with 0"],
  ["repeats", "Different letters may share a digit"],
  ["hidden-differs", "Hidden digits differ from all letters"],
  ["aca", "American Cryptogram Association notation"],
];

/** The library's advice, with the page's names for the options that it mentions. */
export function inPageTerms(advice: string): string {
  function rule(option: string, name: string, value?: string): string {
    const label = [...FIELDS, ...FLAGS].find(([other]) => other === name)?.[1];
    return label ? `the rule “${label}${value ? `: ${value}` : ""}”` : option;
  }
  return advice
    .replace("use --batch", "enter one at a time")
    .replace(/`--([a-z-]+)(?: (\S+))?`/g, rule)
    .replace(/--([a-z-]+)(?: (\d+))?/g, rule)
    .replace(/`([^`]+)`/g, "“$1”");
}
