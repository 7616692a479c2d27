import { integer, type Option } from "../../src/engine/options.ts";
import type { Range } from "../../src/rules/limits.ts";

const UNITS = { gold: /\s?(gp|gold)\.?\s?$/i, xp: /\s?xp\s?$/i };

/** A whole number that a form may give with its unit, as in 20,000 gp. */
export function amountOf(unit: keyof typeof UNITS, description: string, range: Range): Option<number> {
  const number = integer(description, range);
  return {
    ...number,
    read: (raw, name, ctx) =>
      number.read(typeof raw === "string" ? raw.replace(UNITS[unit], "") : raw, name, ctx),
  };
}
