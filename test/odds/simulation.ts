import { expect } from "vitest";
import { seededDraw } from "../../src/dice/source.ts";

/** Dice drawn as in real play, which keep no record. */
export function seededDice(seed) {
  const draw = seededDraw(Buffer.from("odds"), seed);
  return { roll: (sides, purpose) => ({ sides, value: draw(sides), purpose, entered: false }) };
}

export const times = (count, play) => Array.from({ length: count }, play);

/** The samples' average is within four standard errors of the claim. `slack` allows for a rounded claim. */
export function expectAverage(samples, claimed, slack = 1e-9) {
  const average = samples.reduce((sum, sample) => sum + Number(sample), 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (Number(sample) - claimed) ** 2, 0) / samples.length;
  const allowed = 4 * Math.sqrt(Math.max(variance, claimed * (1 - claimed)) / samples.length) + slack;
  expect(Math.abs(average - claimed), `${average} in play, against ${claimed}`).toBeLessThanOrEqual(allowed);
}

/** The chance that a card opens with. */
export const claimOf = ({ headline }) => Number(/([\d.]+)%/.exec(headline)[1]) / 100;

/** Plays through `run` again and again from the same position, with new dice each time. */
export async function replayed(t, count, play) {
  const results = [];
  for (let round = 0; round < count; round++) {
    const { result, actions = 1 } = await play();
    results.push(result);
    for (let left = actions; left > 0; left--) await t.gm("/undo");
  }
  return results;
}
