/** The lines of the relic forms, and how they are read. */
import { integer, type Option } from "../../src/engine/options.ts";
import type { Field } from "../../src/engine/protocol.ts";
import { NAME_LENGTH, type Range } from "../../src/rules/limits.ts";

export const line = (name: string, label: string, placeholder: string, maxLength = NAME_LENGTH): Field => ({
  name,
  label,
  placeholder,
  maxLength,
});

/** `labels` gives the words for each value. */
export const menu = (name: string, label: string, labels: Readonly<Record<string, string>>): Field => ({
  name,
  label,
  choices: Object.entries(labels).map(([value, words]) => ({ label: words, value })),
});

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
