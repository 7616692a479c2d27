import { type Gappy, present } from "../../src/engine/outcome.ts";
import { sum } from "../../src/rules/checks.ts";
import type { Reach } from "../../src/rules/turning/attempt.ts";
import type { TurningCheck } from "../../src/rules/turning/turner.ts";
import { type Hidden, showCheck, showRoll, showSum } from "../../src/text/arithmetic.ts";
import type { Block } from "../../src/text/blocks.ts";
import { rich, type Text } from "../../src/text/rich.ts";

export const checkLines = ({ check, target }: TurningCheck, hidden: Hidden): Gappy<Block> => [
  rich`Check: ${showCheck(check, sum(target), hidden)}`,
  !hidden.target && rich`DC: ${showSum(target)}`,
];

/** The figures of a check that this view's copy may hold. */
export const checkFigures = ({ check, target }: TurningCheck, hidden: Hidden) => ({
  total: hidden.terms ? undefined : check.total,
  target: hidden.target ? undefined : sum(target),
});

/** d12 (7) + 2 Cha = 9, and why the number differs from that, where it does. */
export function showReach({ die, terms, most }: Reach, there = most): Text {
  const total = (die?.value ?? 0) + sum(terms);
  const notes = present([total < most && ", raised to 1", there < most && `, with only ${there} there`]);
  return [die ? showRoll({ die, terms, total }) : showSum(terms), ...notes];
}
