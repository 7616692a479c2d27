import type { Dice } from "../rules/checks.ts";
import { calculate, type Expression, includes, type Pool } from "./expression.ts";

/** One die of a pool. Only a kept one counts. */
export interface Face {
  readonly value: number;
  readonly exploded: boolean;
  fate: "kept" | "dropped" | "rerolled";
}

export interface Rolled {
  readonly total: number;
  readonly faces: ReadonlyMap<Pool, readonly Face[]>;
}

/** Rolls the pools from left to right. The expression must be within the limits. */
export function rollExpression(expression: Expression, dice: Dice): Rolled {
  const faces = new Map<Pool, Face[]>();

  function totalOf(part: Expression): number {
    switch (part.kind) {
      case "number":
        return part.value;
      case "brackets":
        return totalOf(part.inner);
      case "negative":
        return 0 - totalOf(part.inner);
      case "pool": {
        const rolled = rollPool(part, dice);
        faces.set(part, rolled);
        return rolled.reduce((total, { value, fate }) => total + (fate === "kept" ? value : 0), 0);
      }
      default:
        return calculate(part.kind, totalOf(part.left), totalOf(part.right));
    }
  }

  return { total: totalOf(expression), faces };
}

/** All the dice are thrown, then each is rerolled and exploded in turn, then some are kept or dropped. */
function rollPool({ count, sides, reroll, explode, select }: Pool, dice: Dice): Face[] {
  const draw = () => dice.roll(sides, "roll").value;
  const faces: Face[] = [];
  for (const first of Array.from({ length: count }, draw)) {
    let mayReroll = true;
    for (let value = first; ; value = draw()) {
      const rerolled: boolean = mayReroll && includes(reroll, value);
      const exploded = !rerolled && includes(explode, value);
      faces.push({ value, exploded, fate: rerolled ? "rerolled" : "kept" });
      if (!rerolled && !exploded) break;
      mayReroll = !(rerolled && reroll?.once);
    }
  }
  if (select) {
    const direction = select.rule.endsWith("h") ? -1 : 1;
    const ranked = faces
      .filter(({ fate }) => fate === "kept")
      .sort((a, b) => direction * (a.value - b.value));
    const dropped = select.rule.startsWith("k") ? ranked.slice(select.count) : ranked.slice(0, select.count);
    for (const face of dropped) face.fate = "dropped";
  }
  return faces;
}
