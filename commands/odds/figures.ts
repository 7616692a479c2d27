import { figure } from "../../src/text/words.ts";

/** Sums of chances are a hair out, which must not decide which way an exact half is rounded. */
const HAIR = 1e-9;

/** 4.9 and 12,500.0. What is merely close to nothing is never written as nothing. */
export function tenths(value: number): string {
  const rounded = Math.round(value * 10 + HAIR);
  if (rounded === 0 && value > 0) return "<0.1";
  return `${figure(Math.floor(rounded / 10))}.${rounded % 10}`;
}

/** 85.0%. Only the impossible is 0.0%, and only the certain 100.0%. */
export function percent(chance: number): string {
  const written = tenths(chance * 100);
  return `${written === "100.0" && chance < 1 ? ">99.9" : written}%`;
}
