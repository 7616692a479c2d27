import { type Die, type Roll, sum, type Term } from "../rules/checks.ts";
import { bold, rich, type Text } from "./rich.ts";
import { figure } from "./words.ts";

/** d20 (9), or d20 (9, entered). */
export const showDie = ({ sides, value, entered }: Die): string =>
  `d${sides} (${value}${entered ? ", entered" : ""})`;

const added = ({ label, value }: Term): string =>
  ` ${value < 0 ? "−" : "+"} ${figure(Math.abs(value))} ${label}`.trimEnd();

/** d20 (9) + 7 level + 2 Wis = 18. With secret terms, the die alone. */
export function showRoll({ die, terms, total }: Roll, secret = false): Text {
  if (secret) return showDie(die);
  return rich`${showDie(die)}${terms.map(added).join("")} = ${bold(figure(total))}`;
}

/** 12 prime + 1 HD = 13. */
export function showSum(terms: readonly Term[]): Text {
  const [first, ...rest] = terms;
  if (!first) return bold("0");
  if (!rest.length) return rich`${bold(figure(first.value))} ${first.label}`;
  return rich`${figure(first.value)} ${first.label}${rest.map(added).join("")} = ${bold(figure(sum(terms)))}`;
}

/** Which sides of a check the reader must not see. */
export interface Hidden {
  readonly terms?: boolean;
  readonly target?: boolean;
}

/** d20 (9) + 7 level + 2 Wis = 18 vs 13. */
export const showCheck = (roll: Roll, target: number, hidden: Hidden = {}): Text =>
  hidden.target
    ? showRoll(roll, hidden.terms)
    : rich`${showRoll(roll, hidden.terms)} vs ${bold(figure(target))}`;
